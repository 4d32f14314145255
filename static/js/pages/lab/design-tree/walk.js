// A walk down the design tree. The server alone knows which branches go together.

import { getDesignTree } from "../../../api/design-tree.js";

/** @import { Choice, Path, Tree } from "../../../api/design-tree.js" */
/**
 * @typedef {object} Walk
 * @property {Path} made those of the wanted branches that could be taken
 * @property {Choice[]} levels each judged by the choices above it, so that none is a dead end
 * @property {Tree} tree for all the choices made
 */

/** @type {Map<string, Tree>} */
const known = new Map();

/** @param {Path} path */
async function treeFor(path) {
  const key = JSON.stringify(path);
  const tree = known.get(key) ?? (await getDesignTree(path));
  known.set(key, tree);
  return tree;
}

/** @param {Path} wanted @param {Path} fixed choices that are not open @returns {Promise<Walk>} */
export async function walk(wanted, fixed) {
  /** @type {Path} */
  const made = {};
  const taken = { ...fixed };
  const judged = [];
  let tree = await treeFor(fixed);
  for (const [place, { name }] of tree.choices.entries()) {
    if (name in fixed) continue;
    const { branches } = tree.choices[place];
    judged.push({ place, branches });
    const open = branches.filter(({ refused }) => !refused).map((branch) => branch.name);
    if (open.includes(wanted[name])) made[name] = wanted[name];
    // The only branch left counts as picked, or each refusal below would repeat why it is forced.
    if (!(name in made) && open.length !== 1) continue;
    taken[name] = made[name] ?? open[0];
    tree = await treeFor(taken);
  }
  const levels = judged.map(({ place, branches }) => ({ ...tree.choices[place], branches }));
  return { made, levels, tree };
}

/** Why a walk could not take all of this path, if it could not. @param {Path} wanted @param {Walk} walked */
export function refusalOf(wanted, { levels }) {
  const picked = levels.flatMap((level) =>
    level.branches.filter(({ name }) => name === wanted[level.name]),
  );
  return picked.find(({ refused }) => refused)?.refused ?? null;
}

/** @param {Path} path @param {Choice[]} levels @param {Choice["belongs_to"]} owner */
export function partOf(path, levels, owner) {
  const owned = levels.filter(({ name, belongs_to }) => belongs_to === owner && name in path);
  return Object.fromEntries(owned.map(({ name }) => [name, path[name]]));
}

/** The branch at every level, whether picked or by default. @param {Choice[]} levels @returns {Path} */
export function wholePath(levels) {
  return Object.fromEntries(levels.flatMap(({ name, chosen }) => (chosen ? [[name, chosen]] : [])));
}
