// Rows of the tables that have a place on the map, and their form on the wire. A row is never changed in place.

/** @import * as pb from "../aggrod-client.js" */

/** @typedef {Record<string, number | string>} Cells By column. An empty text is a blank cell. */
/**
 * @typedef {object} Row
 * @property {string} table
 * @property {string} id
 * @property {Cells} cells
 * @property {pb.Point[]} route
 * @property {pb.Point} [end] Of a link.
 * @property {pb.LayoutRow} [source] A row that is in no file yet has none.
 */

const LINKS = ["jump", "drop", "climb"];
/** The server writes centimetres, and reads them with less precision than this page has. */
const SAME_METRES = 0.004;

/** @param {number} number */
export const rounded = (number) => Math.round(number * 100) / 100 + 0;

/** @param {Pick<Row, "table" | "id">} row */
export const keyOf = ({ table, id }) => `${table} ${id}`;

/** @type {(row: Row, column: string) => number} */
export const numberIn = (row, column) => Number(row.cells[column] ?? 0);

/** @type {(row: Row) => pb.Point} */
export const centreOf = (row) => ({ x: numberIn(row, "x"), y: numberIn(row, "y"), z: numberIn(row, "z") });

/** @type {(row: Row, cells: Cells) => Row} */
export const withCells = (row, cells) => ({ ...row, cells: { ...row.cells, ...cells } });

/** @type {(row: Row) => string} */
export const kindOf = ({ table, cells }) => ({ spawns: "spawn", markers: "marker" })[table] ?? `${cells.kind}`;

/** @param {string} kind */
export const isLink = (kind) => LINKS.includes(kind);

/** @param {pb.Point} point */
const textOf = ({ x, y, z }) => (rounded(y) ? [x, y, z] : [x, z]).map(rounded).join(" ");

/** @param {string} text */
function pointOf(text) {
  const [x, ...rest] = text.split(" ").map(Number);
  return { x, y: rest.length > 1 ? rest[0] : 0, z: rest.at(-1) ?? 0 };
}

/**
 * @param {pb.LayoutRow} source
 * @returns {Row}
 */
export function readRow(source) {
  const { ends_at: end, ...words } = source.cells?.words ?? {};
  const route = source.cells?.route?.points.map(({ x, y, z }) => ({ x, y, z })) ?? [];
  const cells = { ...source.cells?.numbers, ...words };
  return { table: source.table, id: source.id, cells, route, end: end ? pointOf(end) : undefined, source };
}

/**
 * The cells that differ, for an edit. Undefined if none does.
 * @param {Row | undefined} old
 * @param {Row} row
 */
export function changesOf(old, row) {
  /** @type {{numbers: Record<string, number>, words: Record<string, string>, route?: {points: pb.Point[]}}} */
  const changes = { numbers: {}, words: {} };
  for (const [column, value] of Object.entries(row.cells)) {
    const was = old?.cells[column] ?? "";
    if (typeof value === "string") {
      if (value !== was) changes.words[column] = value;
    } else if (was === "" || Math.abs(value - Number(was)) > SAME_METRES) changes.numbers[column] = value;
  }
  if (row.end && textOf(row.end) !== (old?.end && textOf(old.end))) changes.words.ends_at = textOf(row.end);
  if (`${row.route.map(textOf)}` !== `${old?.route.map(textOf) ?? ""}`) changes.route = { points: row.route };
  return changes.route || Object.keys({ ...changes.numbers, ...changes.words }).length ? changes : undefined;
}
