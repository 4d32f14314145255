// A game with its variations. Of a node's children, the first is the main line.

import { turnOf } from "../../board/notation.js";

/** @import { FlatNode } from "../../api/library.js" */
/**
 * @typedef {object} TreeNode
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {string | null} move the one that led here
 * @property {string} fen
 * @property {number} number of the pair that `move` belongs to
 * @property {string} preface
 * @property {string} comment
 * @property {string[]} marks
 */

/** PDN's `$1` to `$6`. */
const GLYPHS = ["!", "?", "!!", "??", "!?", "?!"];

/**
 * @param {TreeNode | null} parent
 * @param {Pick<FlatNode, "move" | "fen"> & Partial<FlatNode>} facts
 * @returns {TreeNode}
 */
export function addNode(parent, { move, fen, preface = "", comment = "", marks = [] }) {
  const opensPair = parent && (!parent.parent || turnOf(parent.fen) === "black");
  const number = (parent?.number ?? 0) + (opensPair ? 1 : 0);
  const node = { parent, children: [], move, fen, number, preface, comment, marks };
  parent?.children.push(node);
  return node;
}

/** @param {FlatNode[]} flat */
export function treeOf(flat) {
  /** @type {TreeNode[]} */
  const nodes = [];
  for (const facts of flat)
    nodes.push(addNode(facts.parent === null ? null : nodes[facts.parent], facts));
  return nodes[0];
}

/** @param {TreeNode} root @returns {FlatNode[]} */
export function flattened(root) {
  /** @type {[TreeNode, number | null][]} */
  const found = [[root, null]];
  for (const [place, [node]] of found.entries()) {
    for (const child of node.children) found.push([child, place]);
  }
  return found.map(([{ move, fen, preface, comment, marks }, parent]) => ({
    parent,
    move,
    fen,
    preface,
    comment,
    marks,
  }));
}

/** From the first position to `node`. @param {TreeNode} node */
export function pathTo(node) {
  const path = [node];
  for (let above = node.parent; above; above = above.parent) path.push(above);
  return path.reverse();
}

/** @param {TreeNode} node */
export function movesTo(node) {
  return pathTo(node).flatMap(({ move }) => move ?? []);
}

/** `root`, and the nodes that `moves` lead through for as long as the tree has them. @param {TreeNode} root @param {string[]} moves */
export function nodesAlong(root, moves) {
  const nodes = [root];
  for (const move of moves) {
    const next = nodes[nodes.length - 1].children.find((child) => child.move === move);
    if (!next) break;
    nodes.push(next);
  }
  return nodes;
}

/** Whether a variation begins here. @param {TreeNode} node */
export function isBranch(node) {
  return node.parent !== null && node.parent.children[0] !== node;
}

/** `12.` for Black's move, and `12…` for White's. @param {TreeNode} node */
export function numberOf(node) {
  return `${node.number}${turnOf(node.fen) === "white" ? "." : "…"}`;
}

/** The move's `!` or `?`, however it was written. @param {TreeNode} node */
export function glyphOf({ marks }) {
  return marks.map(asGlyph).find(Boolean) ?? "";
}

/** @param {string} mark @returns {string | undefined} */
export function asGlyph(mark) {
  return mark.startsWith("$") ? GLYPHS[Number(mark.slice(1)) - 1] : mark;
}
