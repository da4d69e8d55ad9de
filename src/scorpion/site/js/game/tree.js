// Every move that was tried in a game, as a tree.
//
// It is stored as one text, since a browser reads 20,000 texts far faster than a million objects. The nodes stand in
// the order in which they were first reached, with spaces between them. Each has its parent's number (from 1, or 0 for
// the start), its move, and the milliseconds since the node before. After those, where they apply, come the hint, the
// cards that the player said it showed, and when they said so:
//
//     0,4D-2,1798316257745 1,TC-2,1255,followed 1,deal,4100,,:KS:KC:4H,1798316263100

import { LAST_TIME } from "../lib/checks.js";

/** From the least help to the most: no hint was in sight, one was, the move was the hint's own, and Finish made it. */
const HINTS = ["", "seen", "followed", "finish"];
const NODE =
  /\d+,(deal|[A2-9TJQK][CDHS]-[1-7]),\d{1,16}(,(seen|followed|finish)?(,(:[A2-9TJQK][CDHS])*,\d{1,15})?)?( |$)/gy;

/** Every action reads the tree of the game on the table, so the last tree is kept. */
let last = { tree: "", nodes: /** @type {TreeNode[]} */ ([]) };

/** @param {unknown} value */
export const isTree = (value) => typeof value === "string" && value.replace(NODE, "") === "";

/**
 * How many nodes a tree has.
 * @param {string} tree
 */
export const sizeOf = (tree) => (tree ? tree.split(" ").length : 0);

/**
 * @param {TreeNode | null} parent
 * @param {Partial<TreeNode> & {move: string}} fields
 * @returns {TreeNode}
 */
const nodeAfter = (parent, { move, at = 0, hint = "", told = "", toldAt = 0 }) => ({
  parent,
  depth: (parent?.depth ?? 0) + 1,
  move,
  at: Math.min(at, LAST_TIME),
  hint,
  told,
  toldAt,
});

/**
 * A tree's nodes, in the order in which they were first reached. A parent comes before its children.
 * @param {string} tree
 */
export function nodesOf(tree) {
  if (tree === last.tree) return last.nodes;
  /** @type {TreeNode[]} */
  const nodes = [];
  let at = 0;
  for (const written of tree.split(" ").filter(Boolean)) {
    const [parent, move, wait, hint, told, toldAt = 0] = written.split(",");
    at += Number(wait);
    nodes.push(nodeAfter(nodes[Number(parent) - 1] ?? null, { move, at, hint, told, toldAt: Number(toldAt) }));
  }
  last = { tree, nodes };
  return nodes;
}

/**
 * The earlier node comes first. Ties are settled by content, so that every device writes the same text.
 * @param {TreeNode | null} a
 * @param {TreeNode | null} b
 * @returns {number}
 */
export function inOrder(a, b) {
  if (!a || !b || a === b) return 0;
  return (
    a.at - b.at || a.depth - b.depth || Number(a.move > b.move) - Number(a.move < b.move) || inOrder(a.parent, b.parent)
  );
}

/**
 * The tree that has the nodes of all these lists. A node that is in several has the earliest time, the most help, and
 * the cards that were told last.
 * @param {TreeNode[][]} lists in each, a parent comes before its children
 */
export function treeOf(...lists) {
  /** @type {Map<TreeNode | null, TreeNode>} */
  const twins = new Map();
  /** @type {Map<TreeNode | null, TreeNode[]>} */
  const children = new Map();
  for (const node of lists.flat()) {
    const parent = twins.get(node.parent) ?? null;
    const siblings = children.get(parent) ?? [];
    const twin = siblings.find(({ move }) => move === node.move) ?? nodeAfter(parent, node);
    if (!siblings.includes(twin)) children.set(parent, [...siblings, twin]);
    twins.set(node, twin);
    twin.at = Math.min(twin.at, node.at);
    if (HINTS.indexOf(node.hint) > HINTS.indexOf(twin.hint)) twin.hint = node.hint;
    const isToldLater = node.toldAt === twin.toldAt ? node.told > twin.told : node.toldAt > twin.toldAt;
    if (isToldLater) Object.assign(twin, { told: node.told, toldAt: node.toldAt });
  }
  const nodes = [...children.values()].flat().sort(inOrder);
  const numbers = new Map(nodes.map((node, i) => [node, i + 1]));
  const written = nodes.map(({ parent, move, at, hint, told, toldAt }, i) => {
    const start = `${parent ? numbers.get(parent) : 0},${move},${at - (nodes[i - 1]?.at ?? 0)}`;
    return told || toldAt ? `${start},${hint},${told},${toldAt}` : start + (hint && `,${hint}`);
  });
  last = { tree: written.join(" "), nodes };
  return last.tree;
}

/**
 * New nodes for one line from the start, to hand to `treeOf`.
 * @param {(Partial<TreeNode> & {move: string})[]} steps whose times do not fall
 */
export function lineOfNodes(steps) {
  /** @type {TreeNode | null} */
  let node = null;
  return steps.map((step) => {
    node = nodeAfter(node, step);
    return node;
  });
}

/**
 * The nodes from the start to this one.
 * @param {TreeNode | null} node
 */
export function pathTo(node) {
  const path = [];
  for (let each = node; each; each = each.parent) path.push(each);
  return path.reverse();
}

/**
 * A tree's nodes along some moves from the start, as far as it has them.
 * @param {string} tree
 * @param {string[]} moves
 */
export function nodesAlong(tree, moves) {
  /** @type {TreeNode[]} */
  const path = [];
  for (const node of nodesOf(tree))
    if (node.parent === (path.at(-1) ?? null) && node.move === moves[path.length]) path.push(node);
  return path;
}
