// The kinds of row that can be placed, and how a new one starts.

/** @import { Point } from "../aggrod-client.js" */
/** @import { Cells, Row } from "./rows.js" */
import { kindOf } from "./rows.js";

/** @typedef {{kind: string, id: string, monster: string, count: number}} Order What the user has chosen to place. */

/** @type {Record<string, {table: string, name: string, tone: string, cells?: Cells}>} */
export const KINDS = {
  spawn: { table: "spawns", name: "Spawn", tone: "edit-spawn" },
  marker: { table: "markers", name: "Marker", tone: "edit-marker" },
  safe: { table: "map_objects", name: "Safe area", tone: "player", cells: { width: 4, depth: 4 } },
  door: { table: "map_objects", name: "Door", tone: "door", cells: { width: 1, depth: 3 } },
  cover: { table: "map_objects", name: "Cover", tone: "idle" },
  water: { table: "terrain", name: "Water", tone: "returning", cells: { width: 4, depth: 4 } },
  gap: { table: "terrain", name: "Gap", tone: "resource-0", cells: { width: 2, depth: 4 } },
  rough: { table: "terrain", name: "Rough ground", tone: "edit-rough", cells: { width: 4, depth: 4 } },
  jump: { table: "terrain", name: "Jump link", tone: "link" },
  drop: { table: "terrain", name: "Drop link", tone: "link" },
  climb: { table: "terrain", name: "Climb link", tone: "link" },
};

export const AREAS = Object.keys(KINDS).filter((kind) => kind !== "spawn" && kind !== "marker");

const GROUP_RADIUS_METRES = 2;
/** Leaves room in an id for its number. */
const STEM_CHARS_MAX = 56;

/** @param {Row} row */
export const toneOf = (row) => KINDS[kindOf(row)]?.tone ?? "idle";

/**
 * @param {Order} order
 * @param {string} zone
 * @param {Row[]} rows The zone's.
 */
export function freeId({ kind, monster }, zone, rows) {
  // A spawn's id must also differ from those of other zones, which the page does not know.
  const stem = (kind === "spawn" ? `${zone.split("~")[0]}_${monster}` : kind).slice(0, STEM_CHARS_MAX);
  const taken = new Set(rows.flatMap(({ id, cells }) => [id, cells.set]));
  let number = 1;
  while (taken.has(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}

/**
 * @param {Order} order
 * @param {Point} centre
 * @returns {Row}
 */
export function newRow({ kind, id, monster, count }, { x, y, z }) {
  const { table, cells } = KINDS[kind];
  /** @type {Cells} */
  const own = kind === "spawn" ? { monster, count } : kind === "marker" ? {} : { kind, ...cells };
  if (kind === "spawn" && count > 1) own.radius = GROUP_RADIUS_METRES;
  return { table, id, cells: { ...own, x, z, ...(y ? { y } : {}) }, route: [] };
}
