// A graph as a diagram. The style sheet lays it out and draws its lines, so that nothing has to be measured.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Pin } from "./pins.js" */
import { OutlineKind, nameOf } from "../aggrod-client.js";
import { h } from "./dom.js";

/** Arrows to one state share a track beside the states. With more states than this, tracks are shared too. */
const TRACKS_MAX = 5;

/** @typedef {{row: pb.OutlineRow, children: Tree[], inView: string}} Tree */

/**
 * @param {pb.GraphStanding} standing
 * @returns {Tree[]}
 */
function treesOf({ id, whyPaused, outline }) {
  const tip = whyPaused ? -1 : outline.findLastIndex(({ active }) => active);
  // Reasons that come and go above the running node move it.
  const reasons = outline.slice(0, tip).filter(({ whyNot }) => whyNot).length;
  /** @type {Tree[][]} */
  const levels = [[]];
  outline.forEach((row, at) => {
    const tree = { row, children: [], inView: at === tip ? `${id} ${at} ${reasons}` : "" };
    levels[row.depth].push(tree);
    levels[row.depth + 1] = tree.children;
  });
  return levels[0];
}

/**
 * @param {Tree} tree
 * @param {Pin} pin
 */
function nodeOf({ row: { kind, text, active, whyNot, state, graph, line }, inView }, pin) {
  return h(
    `div.node-box.${nameOf(OutlineKind, kind)}${active ? ".active" : ""}${whyNot ? ".passed" : ""}`,
    { title: `${graph}, line ${line}`, ...(inView && { "data-in-view": inView }) },
    kind === OutlineKind.STATE && pin("state", state),
    h("span", {}, text),
    whyNot && h("small.why-not", {}, whyNot),
  );
}

/**
 * @param {Tree} tree
 * @param {Pin} pin
 * @returns {HTMLElement}
 */
function treeOf(tree, pin) {
  const { row, children } = tree;
  const isMachine = children[0]?.row.kind === OutlineKind.STATE;
  const limbs = isMachine ? [machineOf(children, pin)] : children.map((child) => treeOf(child, pin));
  const tag = `div.tree${row.active ? ".lit" : ""}${isMachine ? ".of-states" : ""}`;
  return h(tag, {}, nodeOf(tree, pin), limbs.length > 0 && h("div.limbs", {}, limbs));
}

/**
 * A grid, in which each state's name, its nodes and each of its transitions have a row. An arrow spans the rows
 * between a transition and its state.
 * @param {Tree[]} states
 * @param {Pin} pin
 */
function machineOf(states, pin) {
  /** @type {HTMLElement[]} */
  const cells = [];
  /** @type {Map<string, number>} */
  const heads = new Map();
  /** @type {{from: number, to: string, isOpen: boolean}[]} */
  const ways = [];
  let row = 1;
  for (const state of states) {
    const exits = state.children.filter((child) => child.row.kind === OutlineKind.TRANSITION);
    const nodes = state.children.filter((child) => !exits.includes(child)).map((child) => treeOf(child, pin));
    heads.set(state.row.state, row);
    cells.push(h(state.row.active ? "div.frame.lit" : "div.frame", { "--row": row, "--end": row + 3 + exits.length }));
    cells.push(h("div.head", { "--row": row++ }, nodeOf(state, pin)), h("div.inside", { "--row": row++ }, nodes));
    for (const exit of exits) {
      ways.push({ from: row, to: exit.row.state, isOpen: state.row.active });
      cells.push(h("div.exit", { "--row": row++ }, treeOf(exit, pin)));
    }
    cells.push(h("div.gap", { "--row": row++ }));
  }
  const targets = [...new Set(ways.map(({ to }) => to))];
  const arrows = ways.map(({ from, to, isOpen }) => {
    const head = heads.get(to) ?? from;
    return h(`div.arrow.${head < from ? "up" : "down"}${isOpen ? ".open" : ""}`, {
      "data-to": to,
      "--row": Math.min(from, head),
      "--end": Math.max(from, head),
      "--track": targets.indexOf(to) % TRACKS_MAX,
    });
  });
  return h("div.machine", {}, cells, arrows);
}

/**
 * @param {pb.GraphStanding} standing
 * @param {Pin} pin
 */
export const diagramOf = (standing, pin) =>
  h(
    "div.diagram",
    {},
    treesOf(standing).map((tree) => treeOf(tree, pin)),
  );
