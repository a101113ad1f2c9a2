// The points by which a row is dragged, and what a drag of each does to it.

/** @import { Point } from "../map/shapes.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Cells, Row } from "./rows.js" */
/** @import { Snap } from "./snap.js" */
import { offset, outlineOf, relative } from "./outline.js";
import { centreOf, isLink, kindOf, numberIn, rounded, withCells } from "./rows.js";

/**
 * @typedef {object} Handle
 * @property {"centre" | "end" | "size" | "turn" | "waypoint" | "insert"} role
 * @property {Point} at
 * @property {(to: Point, snap: Snap) => Row} moved
 * @property {number} [waypoint] The one that it moves or inserts.
 */

/** A handle keeps this far from the next, however small the row is drawn. */
const APART_PIXELS = 18;
const SIZE_METRES_MIN = 0.1;
/** Their `y` is a surface of their own, and not the ground. */
const AFLOAT = ["water", "gap"];

/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/**
 * @param {Row} row
 * @returns {Handle}
 */
export function centreHandle(row) {
  const at = centreOf(row);
  /** @type {Handle["moved"]} */
  const moved = (to, snap) => {
    const { x, y, z } = snap.point(to, at);
    return withCells(row, y === at.y || AFLOAT.includes(kindOf(row)) ? { x, z } : { x, y, z });
  };
  return { role: "centre", at, moved };
}

/**
 * Those on the floor that is shown.
 * @param {Row} row
 * @param {Scene} scene
 * @param {number} scale Pixels to a metre.
 * @returns {Handle[]}
 */
export function handlesOf(row, scene, scale) {
  if (row.source?.whyFixed) return [];
  const [gap, { end }] = [APART_PIXELS / scale, row];
  const handles = scene.isOnFloor(centreOf(row))
    ? [centreHandle(row), ...sizeHandles(row, gap), ...turnHandles(row, gap)]
    : [];
  if (end && scene.isOnFloor(end))
    handles.push({ role: "end", at: end, moved: (to, snap) => ({ ...row, end: snap.point(to, end) }) });
  return [...handles, ...routeHandles(row, scene, gap)];
}

/** @type {(row: Row, gap: number) => Handle[]} */
function sizeHandles(row, gap) {
  const [kind, centre, outline] = [kindOf(row), centreOf(row), outlineOf(row)];
  if (kind === "cover" || isLink(kind) || row.cells.anywhere) return [];
  if (outline.kind === "box") {
    const columns = kind === "marker" ? ["size", "width"] : ["width", "depth"];
    const lengths = [outline.size, outline.width];
    return [0, 1, 2, 3].map((side) => sideHandle(row, columns[side % 2], lengths[side % 2], side * 90, gap));
  }
  const facing = numberIn(row, "facing");
  /** @type {(at: Point, cells: (to: Point, snap: Snap) => Cells) => Handle} */
  const handle = (at, cells) => ({ role: "size", at, moved: (to, snap) => withCells(row, cells(to, snap)) });
  /** @type {(column: string, degrees: number) => Handle} */
  const radius = (column, degrees) =>
    handle(offset(centre, degrees, Math.max(numberIn(row, column), gap)), (to, snap) => ({
      [column]: snap.metres(apart(centre, to), numberIn(row, column)),
    }));
  const handles = [radius(kind === "spawn" ? "radius" : "size", facing)];
  if (outline.kind === "ring") handles.push(radius("inner_radius", facing + 180));
  if (outline.kind === "cone") {
    const rim = offset(centre, facing + outline.arc / 2, Math.max(outline.size, 2 * gap));
    handles.push(handle(rim, (to, snap) => ({ arc: snap.degrees(2 * Math.abs(bearing(centre, facing, to))) || 1 })));
  }
  if (outline.kind === "line") {
    const side = offset(centre, facing, outline.size / 2, Math.max(outline.width / 2, gap));
    const widthAt = (/** @type {Point} */ to) => 2 * Math.abs(relative(centre, facing, to).across);
    handles.push(handle(side, (to, snap) => ({ width: Math.max(snap.metres(widthAt(to)), SIZE_METRES_MIN) })));
  }
  return handles;
}

/**
 * The opposite side of the box stays where it is.
 * @type {(row: Row, column: string, length: number, turn: number, gap: number) => Handle}
 */
function sideHandle(row, column, length, turn, gap) {
  const [centre, way] = [centreOf(row), outlineOf(row).facing + turn];
  const at = offset(centre, way, Math.max(length / 2, gap));
  /** @type {Handle["moved"]} */
  const moved = (to, snap) => {
    const metres = Math.max(snap.metres(length + relative(at, way, to).along, length), SIZE_METRES_MIN);
    const { x, z } = offset(centre, way, (metres - length) / 2);
    return metres === length ? row : withCells(row, { [column]: metres, x: rounded(x), z: rounded(z) });
  };
  return { role: "size", at, moved };
}

/** @type {(row: Row, gap: number) => Handle[]} */
function turnHandles(row, gap) {
  const [kind, centre, outline] = [kindOf(row), centreOf(row), outlineOf(row)];
  if (kind === "cover" || isLink(kind)) return [];
  const column = kind === "spawn" || kind === "marker" ? "facing" : "angle";
  const reach = Math.max(outline.kind === "box" ? outline.size / 2 : outline.size, gap) + gap * 1.25;
  /** @type {Handle["moved"]} */
  const moved = (to, snap) => withCells(row, { [column]: (snap.degrees(bearing(centre, 0, to)) + 360) % 360 });
  return [{ role: "turn", at: offset(centre, numberIn(row, column), reach), moved }];
}

/**
 * In degrees from `facing`.
 * @type {(origin: Point, facing: number, point: Point) => number}
 */
function bearing(origin, facing, point) {
  const { along, across } = relative(origin, facing, point);
  return (Math.atan2(across, along) * 180) / Math.PI;
}

/**
 * Whether its route leads from the last waypoint to the first.
 * @param {Row} row
 */
export const isLoop = ({ cells, route }) => route.length > 2 && (cells.patrol_mode ?? "loop") === "loop";

/** @type {(row: Row, scene: Scene, gap: number) => Handle[]} */
function routeHandles(row, scene, gap) {
  return row.route.flatMap((point, waypoint) => {
    if (!scene.isOnFloor(point)) return [];
    // One that lies on its spawn's centre stands aside, so that either can be grabbed.
    const aside = apart(point, centreOf(row)) < gap / 2 ? gap * 0.7 : 0;
    /** @type {Handle} */
    const own = {
      role: "waypoint",
      at: { x: point.x - aside, z: point.z - aside },
      waypoint,
      moved: ({ x, z }, snap) => ({
        ...row,
        route: row.route.with(waypoint, snap.point({ x: x + aside, z: z + aside }, point)),
      }),
    };
    const next = row.route[waypoint + 1] ?? (isLoop(row) ? row.route[0] : point);
    /** @type {Handle} */
    const insert = {
      role: "insert",
      at: { x: (point.x + next.x) / 2, z: (point.z + next.z) / 2 },
      waypoint: waypoint + 1,
      moved: (to, snap) => ({ ...row, route: row.route.toSpliced(waypoint + 1, 0, snap.point(to)) }),
    };
    return apart(point, next) > 2 * gap && scene.isOnFloor(next) ? [own, insert] : [own];
  });
}
