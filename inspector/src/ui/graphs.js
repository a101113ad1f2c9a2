// The section of a monster's graphs.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Pin } from "./pins.js" */
/** @import { Section } from "./sections.js" */
import { copyable } from "./copy.js";
import { diagramOf } from "./diagram.js";
import { h } from "./dom.js";
import { muted } from "./parts.js";

/**
 * @param {pb.GraphStanding} standing
 * @param {Pin} pin
 */
export function graphOf(standing, pin) {
  const { id, duty, whyPaused } = standing;
  const note = [duty !== "main" && duty, whyPaused && `not running: ${whyPaused}`].filter(Boolean).join(" · ");
  return h(
    "section.graph",
    { "aria-label": duty === "main" ? `Graph ${id}` : `Graph ${id} (${duty})` },
    h(
      "div.row",
      { title: note },
      copyable("graph", id),
      muted(note),
      h("button", { "data-large": "open" }, "Large view"),
    ),
    diagramOf(standing, pin),
  );
}

/**
 * @param {pb.Explanation} mind
 * @param {Pin} pin
 * @returns {Section}
 */
export function graphSection({ graphs, rules }, pin) {
  const running = graphs.findLast(({ whyPaused, active }) => !whyPaused && active.length > 0)?.active ?? [];
  const state = running.findLast((node) => node.state)?.state;
  // A rule's graph is listed only while it runs, so it needs room to be kept for it.
  const mayRunOne = rules.some(({ action }) => action === "run");
  return {
    id: "graphs",
    title: "Graphs",
    content: graphs.map((standing) => graphOf(standing, pin)),
    pixels: [mayRunOne ? 130 : 0, 270],
    empty: mayRunOne ? "No rule is running a graph." : undefined,
    summary: [state, running.at(-1)?.text].filter(Boolean).join(" › "),
  };
}
