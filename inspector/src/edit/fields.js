// The fields of the panel's form: for the selected row, or for the one that is to be placed.

/** @import { Point } from "../aggrod-client.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Cells, Row } from "./rows.js" */
import { AREAS, KINDS } from "./kinds.js";
import { isRectangle } from "./outline.js";
import { isLink, kindOf, numberIn, rounded, withCells } from "./rows.js";

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string | number} value
 * @property {(text: string) => void} set
 * @property {[value: string, text: string][]} [options]
 * @property {Record<string, string | number>} [attributes] Of its input.
 * @property {number} [span] How many of the form's 3 columns it takes.
 */

const COUNT = { min: 1, max: 100_000, step: 1, required: "" };
/** @type {Record<string, string[]>} */
const SHAPE_COLUMNS = {
  point: [],
  circle: ["size"],
  ring: ["size", "inner_radius"],
  cone: ["size", "inner_radius", "arc"],
  line: ["size", "width"],
  box: ["size", "width"],
};
/** For a row that had no area. */
const SIZE_METRES = 3;

/** @type {(words: string[]) => [string, string][]} */
const plain = (words) => words.map((word) => [word, word]);

/** @type {(scene: Scene) => [string, string][]} */
export function typesOf({ description }) {
  const bodied = description.monsters.filter(({ isDirector }) => !isDirector);
  const sorted = bodied.sort((a, b) => a.name.localeCompare(b.name));
  return sorted.map(({ id, name, level }) => [id, `${name} (level ${level})`]);
}

/** @type {(editor: Editor) => Field[]} */
export function orderFields(editor) {
  const { kind, id, monster, count } = editor.order;
  /** @type {Field[]} */
  const fields = [];
  if (kind === "spawn") {
    const options = typesOf(editor.scene);
    fields.push(
      { label: "monster", value: monster, options, span: 2, set: (monster) => editor.setOrder({ monster }) },
      { label: "count", value: count, attributes: COUNT, set: (text) => editor.setOrder({ count: Number(text) }) },
    );
  } else if (kind !== "marker") {
    /** @type {[string, string][]} */
    const options = AREAS.map((area) => [area, KINDS[area].name]);
    fields.push({ label: "kind", value: kind, options, span: 3, set: (kind) => editor.setOrder({ kind }) });
  }
  const attributes = { type: "text", maxlength: 64, spellcheck: "false" };
  const set = (/** @type {string} */ text) => editor.setOrder({ id: text.trim() });
  return [...fields, { label: "id", value: id || editor.suggestedId, attributes, span: 3, set }];
}

/** @type {(row: Row, editor: Editor) => Field[]} */
export function rowFields(row, { scene, layout }) {
  const [kind, save] = [kindOf(row), (/** @type {Cells} */ cells) => layout.save(withCells(row, cells))];
  /** @type {(column: string) => Field} */
  const number = (column) => ({
    label: column.replace("_", " "),
    value: row.cells[column] === undefined || row.cells[column] === "" ? "" : rounded(numberIn(row, column)),
    attributes: column === "count" ? COUNT : {},
    set: (text) => save({ [column]: text && rounded(Number(text)) }),
  });
  const place = axesOf(scene).map(number);
  if (kind === "spawn") {
    const area = row.cells.anywhere ? "anywhere" : isRectangle(row) ? "rectangle" : "circle";
    const sizes = { anywhere: [], rectangle: ["width", "depth"], circle: ["radius"] }[area];
    const [monster, options] = [`${row.cells.monster}`, plain(["circle", "rectangle", "anywhere"])];
    return [
      { label: "monster", value: monster, options: typesOf(scene), span: 2, set: (monster) => save({ monster }) },
      number("count"),
      ...place,
      { label: "area", value: area, options, set: (area) => save(areaCells(row, area)) },
      ...[...sizes, "facing", "regen_time"].map(number),
    ];
  }
  if (kind === "marker") {
    const [shape, options] = [row.cells.size ? `${row.cells.shape}` : "point", plain(Object.keys(SHAPE_COLUMNS))];
    return [
      ...place,
      { label: "shape", value: shape, options, set: (shape) => save(shapeCells(row, shape)) },
      ...[...(SHAPE_COLUMNS[shape] ?? []), "facing", ...(row.cells.set ? ["order", "pause"] : [])].map(number),
    ];
  }
  if (row.end) return [...place, ...pointFields("end ", row.end, scene, (end) => layout.save({ ...row, end }))];
  if (kind === "cover" || isLink(kind)) return place;
  const columns = ["width", "depth", "angle", ...(scene.level?.grid ? [] : ["height"])];
  return [...place, ...[...columns, ...(kind === "rough" ? ["cost"] : [])].map(number)];
}

/** @type {(row: Row, at: number, editor: Editor) => Field[]} */
export function waypointFields(row, at, { scene, layout }) {
  const save = (/** @type {Point} */ point) => layout.save({ ...row, route: row.route.with(at, point) });
  return pointFields(`waypoint ${at + 1} `, row.route[at], scene, save);
}

/** @type {(scene: Scene) => ("x" | "y" | "z")[]} */
const axesOf = (scene) => (scene.level?.grid ? ["x", "z"] : ["x", "y", "z"]);

/** @type {(prefix: string, point: Point, scene: Scene, save: (point: Point) => void) => Field[]} */
function pointFields(prefix, { x, y, z }, scene, save) {
  return axesOf(scene).map((axis) => ({
    label: prefix + axis,
    value: rounded({ x, y, z }[axis]),
    attributes: { required: "" },
    set: (text) => save({ x, y, z, [axis]: Number(text) }),
  }));
}

/**
 * A spawn may have only one kind of area, so the cells of the others are cleared.
 * @type {(row: Row, area: string) => Cells}
 */
function areaCells(row, area) {
  const [none, radius] = [{ radius: "", width: "", depth: "", anywhere: "" }, numberIn(row, "radius")];
  if (area === "anywhere") return { ...none, anywhere: "yes" };
  if (area === "circle") return { ...none, radius: Math.max(numberIn(row, "width"), numberIn(row, "depth")) / 2 };
  return { ...none, width: 2 * radius || SIZE_METRES, depth: 2 * radius || SIZE_METRES };
}

/** @type {(row: Row, shape: string) => Cells} */
function shapeCells(row, shape) {
  const [size, columns] = [numberIn(row, "size") || SIZE_METRES, SHAPE_COLUMNS[shape]];
  const unused = ["size", "inner_radius", "arc", "width"].filter((column) => !columns.includes(column));
  const cleared = Object.fromEntries(unused.map((column) => [column, ""]));
  if (shape === "point") return { ...cleared, shape: "" };
  return { ...cleared, shape, size, ...(shape === "ring" && { inner_radius: row.cells.inner_radius || size / 2 }) };
}
