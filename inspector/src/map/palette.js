// The style sheet's colours, for the canvas.

/** @import { Figure } from "../scene.js" */
/** @import { Cast, Mark } from "../aggrod-client.js" */
import { Mode, Relation, Role, nameOf } from "../aggrod-client.js";

const style = getComputedStyle(document.documentElement);
/** @type {Map<string, string>} */
const known = new Map();

export const FONT = "system-ui, sans-serif";

/** @param {string} name */
export function colour(name) {
  const value = known.get(name) ?? style.getPropertyValue(`--${name}`).trim();
  known.set(name, value);
  return value;
}

/**
 * The name of its colour.
 * @param {Figure} figure
 */
export function toneOf({ marker, kind }) {
  if (kind.role === Role.DIRECTOR) return "summon";
  return marker.mode !== Mode.DEAD && (kind.role === Role.PLAYER || kind.role === Role.PET || marker.leaderId)
    ? "player"
    : nameOf(Mode, marker.mode);
}

/**
 * By what it means to players: it harms them, it is of their side, or it helps monsters.
 * @param {Mark} mark
 */
export function toneOfMark({ relation, hostile }) {
  return relation === Relation.ALLY ? "friendly" : hostile ? "danger" : "buff";
}

/** @param {Cast} cast */
export const toneOfCast = ({ interruptible }) => (interruptible ? "interruptible" : "steady");

/** @param {number} place Among its bearer's resources. */
export const toneOfResource = (place) => `resource-${place % 3}`;
