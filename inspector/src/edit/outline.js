// The ground that a row covers.

/** @import { Shape } from "../aggrod-client.js" */
/** @import { Point } from "../map/shapes.js" */
/** @import { Row } from "./rows.js" */
import { radians } from "../map/shapes.js";
import { centreOf, isLink, kindOf, numberIn } from "./rows.js";

/** @typedef {Pick<Shape, "kind" | "facing" | "size" | "innerRadius" | "arc" | "width">} Outline */

const POINT = { kind: "circle", facing: 0, size: 0, innerRadius: 0, arc: 360, width: 0 };

/** @param {Row} row */
export const isRectangle = (row) => typeof row.cells.width === "number" && typeof row.cells.depth === "number";

/**
 * A row with no area has a size of 0.
 * @param {Row} row
 * @returns {Outline}
 */
export function outlineOf(row) {
  const [kind, number] = [kindOf(row), (/** @type {string} */ column) => numberIn(row, column)];
  if (kind === "marker") {
    const [facing, size, innerRadius, arc, width] = ["facing", "size", "inner_radius", "arc", "width"].map(number);
    return { kind: `${row.cells.shape || "circle"}`, facing, size, innerRadius, arc: arc || 90, width: width || 2 };
  }
  if (kind === "cover" || isLink(kind)) return POINT;
  if (kind === "spawn" && !isRectangle(row)) return { ...POINT, size: number("radius") };
  return { ...POINT, kind: "box", facing: number("angle"), size: number("width"), width: number("depth") };
}

/**
 * From the row's own axes to the map's.
 * @type {(origin: Point, degrees: number, along: number, across?: number) => Point}
 */
export function offset({ x, z }, degrees, along, across = 0) {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return { x: x + along * cos - across * sin, z: z + along * sin + across * cos };
}

/**
 * And back.
 * @type {(origin: Point, degrees: number, point: Point) => {along: number, across: number}}
 */
export function relative(origin, degrees, { x, z }) {
  const turned = offset({ x: 0, z: 0 }, -degrees, x - origin.x, z - origin.z);
  return { along: turned.x, across: turned.z };
}

/** @type {(row: Row, point: Point) => boolean} */
export function covers(row, point) {
  const { kind, facing, size, innerRadius, arc, width } = outlineOf(row);
  const { along, across } = relative(centreOf(row), facing, point);
  if (kind === "box" || kind === "line")
    return Math.abs(kind === "box" ? along : along - size / 2) < size / 2 && Math.abs(across) < width / 2;
  const metres = Math.hypot(along, across);
  const isInArc = kind !== "cone" || Math.abs(Math.atan2(across, along)) <= radians(arc / 2);
  return metres < size && metres >= innerRadius && isInArc;
}
