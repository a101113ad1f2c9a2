// How casts, statuses and costs are read, for the map and the panels alike.

/** @import * as pb from "./aggrod-client.js" */

/**
 * Basic attacks are left out, as their bars would only flicker.
 * @param {pb.Marker} marker
 */
export const castOf = ({ cast }) => (cast && cast.skill !== "attack" && cast.lengthMs > 0 ? cast : undefined);

/**
 * A wind-up fills its bar, and a channel drains it.
 * @param {pb.Cast} cast
 * @param {number} leftMs
 */
export const progressOf = ({ channel, lengthMs }, leftMs) => (channel ? leftMs / lengthMs : 1 - leftMs / lengthMs);

/** @param {pb.Marker} marker */
export const shieldOf = ({ statuses }) => statuses.reduce((sum, { absorbs }) => sum + absorbs, 0);

/** @param {pb.Status} status */
export const withStacks = ({ id, stacks }) => (stacks > 1 ? `${id} ×${stacks}` : id);

/**
 * The first resource of which there is too little for it.
 * @param {pb.Ability} ability
 * @param {pb.Marker | undefined} marker
 */
export function lackFor({ costs }, marker) {
  return Object.keys(costs).find((key) => costs[key] > (marker?.resources.find(({ id }) => id === key)?.value ?? 0));
}

/**
 * @param {pb.Word} word
 * @param {string} name
 */
const valueIn = ({ values }, name) => values.find((value) => value.name === name)?.kind;

/** @type {(word: pb.Word, name: string) => string} */
export function textIn(word, name) {
  const kind = valueIn(word, name);
  return kind?.case === "text" ? kind.value : "";
}

/** @type {(word: pb.Word, name: string) => number} */
export function numberIn(word, name) {
  const kind = valueIn(word, name);
  return kind?.case === "number" ? kind.value : 0;
}

/** @param {pb.Event | undefined} event */
export const decisionIn = (event) => (event?.kind.case === "decision" ? event.kind.value : undefined);
