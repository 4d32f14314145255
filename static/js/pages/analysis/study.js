// What is on the analysis board: a tree of moves, the place in it, and the game that it came from.

import { getPosition, getReview } from "../../api/analysis.js";
import { getGame } from "../../api/client.js";
import { getGameTree } from "../../api/library.js";
import { START_FEN } from "../../board/notation.js";
import { Store } from "../../store/store.js";
import { draftOf, dropDraft, keepDraft } from "./drafts.js";
import { addNode, flattened, movesTo, nodesAlong, pathTo, treeOf } from "./tree.js";

/** @import { Position, Review, ReviewedPly } from "../../api/analysis.js" */
/** @import { Tag, WrittenTree } from "../../api/library.js" */
/** @import { Game } from "../../api/types.js" */
/** @import { TreeNode } from "./tree.js" */

/**
 * @typedef {object} StudyState
 * @property {TreeNode} node the position on the board
 * @property {Position | null} position what the rules say of it, once the server has answered
 * @property {number} edits grows with each change to the tree
 * @property {Review | null} review
 */

/** @param {{id?: string, fen?: string, ply?: string}} address */
export async function openStudy({ id, fen, ply }) {
  const game = id === undefined ? null : await getGame(id);
  const start = game?.start_fen ?? (fen ? (await getPosition({ fen })).fen : START_FEN);
  const stored = game && (await getGameTree(game.id));
  const key = game ? `${game.id} ${game.created_at} ${game.moves.length}` : start;
  const draft = draftOf(key);
  const flat = draft?.nodes ?? stored?.nodes;
  const root = flat ? treeOf(flat) : addNode(null, { move: null, fen: start });
  const asked = game?.moves.slice(0, Number(ply)) ?? [];
  const moves = ply || fen ? asked : (draft?.moves ?? []);
  const node = nodesAlong(root, moves).at(-1) ?? root;
  return new Study({ game, tags: stored?.tags ?? [], root, key }, node, draft ? 1 : 0);
}

/** @extends {Store<StudyState>} */
export class Study extends Store {
  /** @type {WeakMap<TreeNode, Position>} */
  #positions = new WeakMap();
  #key;

  /**
   * @param {{game: Game | null, tags: Tag[], root: TreeNode, key: string}} origin
   * @param {TreeNode} node @param {number} edits
   */
  constructor({ game, tags, root, key }, node, edits) {
    super({ node, position: null, edits, review: null });
    this.game = game;
    this.tags = tags;
    this.root = root;
    this.#key = key;
  }

  /** The position on the board, as the API takes it. */
  get place() {
    return { fen: this.root.fen, moves: movesTo(this.state.node) };
  }

  /** The nodes of the game as it was played, by ply. */
  get played() {
    return nodesAlong(this.root, this.game?.moves ?? []);
  }

  /** The review's mistakes and blunders. @returns {Map<TreeNode, ReviewedPly>} */
  get faults() {
    const { played } = this;
    const marked = this.state.review?.plies.filter(
      ({ ply, judgement }) => judgement && played[ply],
    );
    return new Map(marked?.map((verdict) => [played[verdict.ply], verdict]));
  }

  /** @returns {WrittenTree} */
  get written() {
    const nodes = flattened(this.root).map(({ fen: _, ...node }) => node);
    // The result belongs to the game as it was played, not to another main line.
    const end = this.played[this.game?.moves.length ?? 0];
    const isMain =
      end && pathTo(end).every((node) => !node.parent || node.parent.children[0] === node);
    return {
      fen: this.root.fen,
      tags: this.tags,
      result: (isMain && this.game?.result) || null,
      nodes,
    };
  }

  /** @param {TreeNode} node */
  goTo(node) {
    this.set({ node, position: this.#positions.get(node) ?? null });
  }

  /** @param {number} plies either way; it may be infinite */
  step(plies) {
    let { node } = this.state;
    for (let left = Math.abs(plies); left > 0; left--) {
      const next = plies < 0 ? node.parent : node.children[0];
      if (!next) break;
      node = next;
    }
    this.goTo(node);
  }

  /** To another move that was tried in place of this one. @param {number} offset */
  switchVariation(offset) {
    const { node } = this.state;
    const siblings = node.parent?.children ?? [node];
    this.goTo(siblings.at((siblings.indexOf(node) + offset) % siblings.length) ?? node);
  }

  async askRules() {
    const { node, position } = this.state;
    if (position) return;
    this.#positions.set(node, await getPosition(this.place));
    this.goTo(this.state.node);
  }

  /**
   * Adds what is new of a line to the tree, and goes to its first move.
   * @param {string[]} line as typed @param {TreeNode} [from]
   */
  async play(line, from = this.state.node) {
    const [before, shown] = [movesTo(from), this.state.node];
    const positions = await Promise.all(
      line.map((_, last) =>
        getPosition({ fen: this.root.fen, moves: [...before, ...line.slice(0, last + 1)] }),
      ),
    );
    const nodes = [from];
    let grew = false;
    for (const position of positions) {
      const [parent, move] = [nodes[nodes.length - 1], position.moves[position.moves.length - 1]];
      const known = parent.children.find((child) => child.move === move);
      const node = known ?? addNode(parent, { move, fen: position.fen });
      grew ||= !known;
      this.#positions.set(node, position);
      nodes.push(node);
    }
    const target = this.state.node === shown ? nodes[1] : this.state.node;
    if (grew) this.#edited(target);
    else this.goTo(target);
  }

  /** Makes the line that leads to the board the main one. */
  promote() {
    for (const node of pathTo(this.state.node)) {
      if (node.parent)
        node.parent.children = [node, ...node.parent.children.filter((it) => it !== node)];
    }
    this.#edited();
  }

  /** Removes the move on the board, and all that follows it. */
  prune() {
    const { node } = this.state;
    if (!node.parent) return;
    node.parent.children = node.parent.children.filter((it) => it !== node);
    this.#edited(node.parent);
  }

  /** @param {Pick<TreeNode, "comment" | "marks">} notes */
  annotate(notes) {
    Object.assign(this.state.node, notes);
    this.#edited();
  }

  /** @param {string} agent */
  async askReview(agent) {
    if (this.game) this.set({ review: await getReview(this.game.id, agent) });
  }

  forgetChanges() {
    dropDraft(this.#key);
  }

  #edited(node = this.state.node) {
    keepDraft(this.#key, { nodes: flattened(this.root), moves: movesTo(node) });
    this.set({ node, position: this.#positions.get(node) ?? null, edits: this.state.edits + 1 });
  }
}
