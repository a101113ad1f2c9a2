// The section of a monster's graphs.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Section } from "./sections.js" */
import { copyable } from "./copy.js";
import { h } from "./dom.js";
import { muted } from "./parts.js";

/** @param {pb.GraphStanding} standing */
function outlineOf({ id, duty, whyPaused, outline }) {
  const tip = whyPaused ? -1 : outline.findLastIndex(({ active }) => active);
  const rows = outline.map(({ depth, text, active, graph, line }, at) => {
    const attributes = { "--depth": depth, title: `${graph}, line ${line}` };
    return h(
      active ? "div.active" : "div",
      { ...attributes, ...(at === tip && { "data-in-view": `${id} ${at}` }) },
      text,
    );
  });
  const note = [duty !== "main" && duty, whyPaused && `not running: ${whyPaused}`].filter(Boolean).join(" · ");
  return h(
    "section.graph",
    { "aria-label": duty === "main" ? `Graph ${id}` : `Graph ${id} (${duty})` },
    h("div.row", { title: note }, copyable("graph", id), muted(note)),
    h("div.outline", {}, rows),
  );
}

/**
 * @param {pb.Explanation} mind
 * @returns {Section}
 */
export function graphSection({ graphs, rules }) {
  const running = graphs.findLast(({ whyPaused, active }) => !whyPaused && active.length > 0)?.active ?? [];
  const state = running.findLast((node) => node.state)?.state;
  // A rule's graph is listed only while it runs, so it needs room to be kept for it.
  const mayRunOne = rules.some(({ action }) => action === "run");
  return {
    id: "graphs",
    title: "Graphs",
    content: graphs.map(outlineOf),
    pixels: [mayRunOne ? 130 : 0, 230],
    empty: mayRunOne ? "No rule is running a graph." : undefined,
    summary: [state, running.at(-1)?.text].filter(Boolean).join(" › "),
  };
}
