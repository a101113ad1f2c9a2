// Small pieces that several panels share.

/** @import { Variable } from "../aggrod-client.js" */
/** @import { Child } from "./dom.js" */
/** @import { Figure } from "../scene.js" */
import { Mode, Role, nameOf } from "../aggrod-client.js";
import { h } from "./dom.js";

/** @param {string} tone */
export const tinted = (tone) => ({ "--colour": `var(--${tone})` });

/** @param {number} share */
export const filled = (share) => ({ "--share": `${Math.round(Math.min(Math.max(share, 0), 1) * 100)}%` });

/** @param {string} tone */
export const dot = (tone) => h(tone === "player" ? "span.dot.player" : "span.dot", tinted(tone));

/** @param {string} tone */
export const ring = (tone) => h("span.dot.ring", tinted(tone));

/**
 * @param {string} tone
 * @param {"solid" | "dashed" | "dotted"} edge
 * @param {number} opacity Of its inside.
 */
export const swatch = (tone, edge, opacity) =>
  h("span.swatch", { ...tinted(tone), ...filled(opacity), "--edge": edge });

/** @param {string} text */
export const muted = (text) => h("span.muted", {}, text);

/**
 * In one word.
 * @param {Figure} figure
 */
export function stateOf({ kind, marker }) {
  if (!marker.hp) return "dead";
  if (kind.role === Role.PLAYER || kind.role === Role.DIRECTOR) return nameOf(Role, kind.role);
  return marker.asleep ? "asleep" : nameOf(Mode, marker.mode);
}

/** @param {number} ms */
export const seconds = (ms) => `${(ms / 1000).toFixed(ms < 100_000 ? 1 : 0)} s`;

/** @param {number} total In seconds. */
export const clockTime = (total) => `${Math.floor(total / 60)}:${`${Math.floor(total % 60)}`.padStart(2, "0")}`;

/**
 * @param {string} name
 * @param {string} value
 * @param {number} share
 * @param {string} tone
 */
export function meter(name, value, share, tone) {
  return h("div.meter", { ...filled(share), ...tinted(tone) }, h("span.name", {}, name), h("span", {}, value));
}

/**
 * "What: why", with the reason in a quieter colour.
 * @param {string} text
 * @returns {Child[]}
 */
export function withReason(text) {
  const at = text.indexOf(": ");
  return at < 0 ? [text] : [text.slice(0, at + 2), muted(text.slice(at + 2))];
}

/** @param {Variable} variable */
export function variableBadge({ name, value: held }) {
  const value = held.case === "number" ? Number(held.value.toFixed(3)) : held.value ? "yes" : "no";
  return h("span.badge", {}, `${name} = ${value}`);
}
