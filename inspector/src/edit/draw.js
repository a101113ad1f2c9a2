// Draws the rows on the map, and the handles of the selected one.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Camera } from "../map/camera.js" */
/** @import { Labels } from "../map/labels.js" */
/** @import { Point } from "../map/shapes.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Handle } from "./handles.js" */
/** @import { Row } from "./rows.js" */
import { FONT, colour } from "../map/palette.js";
import { isInView, trace } from "../map/shapes.js";
import { handlesOf, isLoop } from "./handles.js";
import { KINDS, newRow, toneOf } from "./kinds.js";
import { outlineOf } from "./outline.js";
import { centreOf, keyOf } from "./rows.js";
import { Snap } from "./snap.js";

/** @typedef {{pen: CanvasRenderingContext2D, labels: Labels, camera: Camera, editor: Editor}} Canvas */

/** Pixels to a metre from which every row is named. */
const NAME_SCALE = 7;
const NAMES_MAX = 80;
/** Pixels below its dot. A name takes the first that has room. */
const NAME_PLACES = [9, -22, 22, -35, 35, 48];
/** Dims the zone, so that the rows stand out from its monsters. */
const VEIL_OPACITY = 0.3;
const PIXELS = { dot: 4.5, centre: 6.5, size: 4, turn: 5, waypoint: 8, insert: 5.5 };

/**
 * @param {Canvas} canvas
 * @param {Row | undefined} hovered
 * @param {Point | undefined} pointer
 */
export function drawLayout(canvas, hovered, pointer) {
  const { pen, camera, editor } = canvas;
  const { selected, scene, layout } = editor;
  const others = layout.rows.filter((row) => !selected || keyOf(row) !== keyOf(selected));
  pen.save();
  [pen.fillStyle, pen.globalAlpha] = [colour("void"), VEIL_OPACITY];
  pen.fillRect(0, 0, camera.width, camera.height);
  for (const row of others) drawRow(canvas, row, row === hovered);
  if (selected) drawRow(canvas, selected, true);
  if (pointer) drawNext(canvas, pointer);
  if (selected) drawHandles(canvas, selected);
  pen.restore();

  /** @param {Row} row */
  const isSeen = (row) => scene.isOnFloor(centreOf(row)) && camera.sees(centreOf(row));
  const seen = camera.scale >= NAME_SCALE ? others.filter(isSeen) : [];
  for (const row of new Set([selected, hovered, ...(seen.length <= NAMES_MAX ? seen : [])])) {
    if (!row || !isSeen(row)) continue;
    const [{ x, z }, isPicked] = [centreOf(row), row === selected || row === hovered];
    const tone = isPicked ? "text" : toneOf(row);
    NAME_PLACES.slice(0, isPicked ? undefined : 2).some((down) =>
      canvas.labels.plain(row.id, camera.left(x), camera.top(z) + down, tone),
    );
  }
}

/** @type {(canvas: Canvas, row: Row, isLit: boolean) => void} */
function drawRow(canvas, row, isLit) {
  const { pen, camera, editor } = canvas;
  const [centre, ink, shape] = [centreOf(row), colour(toneOf(row)), /** @type {pb.Shape} */ (outlineOf(row))];
  [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = [ink, ink, isLit ? 2 : 1];
  const route = row.route.length || !isLit ? row.route : patrolOf(row, editor.layout.rows);
  if (route.length) drawPath(canvas, isLoop({ ...row, route }) ? [...route, route[0]] : route, isLit ? 0.9 : 0.35);
  if (row.end) drawPath(canvas, [centre, row.end], 0.9);
  if (editor.scene.isOnFloor(centre) && shape.size && isInView(camera, shape, centre)) {
    // Dashes mark what is in no file yet.
    pen.setLineDash(row === editor.layout.unpasted ? [6, 4] : []);
    trace(pen, camera, shape, centre);
    pen.globalAlpha = isLit ? 0.16 : 0.06;
    pen.fill();
    pen.globalAlpha = isLit ? 1 : 0.65;
    pen.stroke();
    pen.setLineDash([]);
  }
  pen.globalAlpha = 1;
  for (const dot of [centre, row.end ?? []].flat().filter((dot) => editor.scene.isOnFloor(dot) && camera.sees(dot)))
    drawDot(canvas, dot, PIXELS.dot, ...inksOf(row, ink));
}

/**
 * A row that cannot be edited is hollow.
 * @type {(row: Row, ink: string) => [fill: string, edge: string]}
 */
const inksOf = (row, ink) => (row.source?.whyFixed ? [colour("void"), ink] : [ink, colour("void")]);

/**
 * The markers that a spawn patrols, in the server's order.
 * @type {(row: Row, rows: Row[]) => pb.Point[]}
 */
function patrolOf({ cells }, rows) {
  const stops = cells.patrol ? rows.filter((row) => row.table === "markers" && row.cells.set === cells.patrol) : [];
  return stops.sort((a, b) => Number(a.cells.order) - Number(b.cells.order) || (a.id < b.id ? -1 : 1)).map(centreOf);
}

/**
 * A leg that leaves the floor is fainter.
 * @type {(canvas: Canvas, points: pb.Point[], opacity: number) => void}
 */
function drawPath({ pen, camera, editor }, points, opacity) {
  pen.setLineDash([5, 4]);
  points.slice(1).forEach((to, at) => {
    const ends = [points[at], to];
    pen.globalAlpha = opacity * [0, 0.4, 1][ends.filter((end) => editor.scene.isOnFloor(end)).length];
    pen.beginPath();
    ends.forEach(({ x, z }) => pen.lineTo(camera.left(x), camera.top(z)));
    pen.stroke();
  });
  pen.setLineDash([]);
}

/** @type {(canvas: Canvas, at: Point, pixels: number, fill: string, edge: string, text?: string) => void} */
function drawDot({ pen, camera }, { x, z }, pixels, fill, edge, text) {
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [fill, edge, 1.5];
  pen.beginPath();
  pen.arc(camera.left(x), camera.top(z), pixels, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  if (!text) return;
  [pen.fillStyle, pen.font] = [fill === colour("void") ? edge : colour("void"), `bold 10px ${FONT}`];
  pen.fillText(text, camera.left(x), camera.top(z) + 0.5);
}

/**
 * What a click would add.
 * @type {(canvas: Canvas, pointer: Point) => void}
 */
function drawNext(canvas, pointer) {
  const { mode, order, linkStart, selected, scene } = canvas.editor;
  const point = new Snap(scene, { shiftKey: false, altKey: false }, false).point(pointer);
  if (mode === "place") drawRow(canvas, { ...newRow(order, linkStart ?? point), end: linkStart && point }, true);
  if (mode !== "route" || !selected) return;
  [canvas.pen.strokeStyle, canvas.pen.lineWidth] = [colour(KINDS.spawn.tone), 1];
  drawPath(canvas, [selected.route.at(-1) ?? centreOf(selected), point], 0.9);
}

/** @type {(canvas: Canvas, row: Row) => void} */
function drawHandles(canvas, row) {
  const { pen, camera, editor, labels } = canvas;
  pen.globalAlpha = 1;
  for (const handle of handlesOf(row, editor.scene, camera.scale).reverse()) {
    drawHandle(canvas, row, handle);
    labels.reserve({ left: camera.left(handle.at.x) - 6, top: camera.top(handle.at.z) - 6, width: 12, height: 12 });
  }
}

/** @type {(canvas: Canvas, row: Row, handle: Handle) => void} */
function drawHandle(canvas, row, { role, at, waypoint = 0 }) {
  const { pen, camera, editor } = canvas;
  const [ink, dark, light] = [toneOf(row), "void", "text"].map(colour);
  if (role === "centre" || role === "end") drawDot(canvas, at, PIXELS.centre, ink, light);
  else if (role === "insert") drawDot(canvas, at, PIXELS.insert, dark, ink, "+");
  else if (role === "waypoint") {
    const fill = waypoint === editor.waypoint ? light : ink;
    drawDot(canvas, at, PIXELS.waypoint, fill, dark, `${waypoint + 1}`);
  } else if (role === "turn") {
    [pen.strokeStyle, pen.lineWidth] = [`${light}66`, 1];
    pen.beginPath();
    [centreOf(row), at].forEach(({ x, z }) => pen.lineTo(camera.left(x), camera.top(z)));
    pen.stroke();
    drawDot(canvas, at, PIXELS.turn, dark, light);
  } else {
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [light, dark, 1.5];
    pen.beginPath();
    pen.rect(camera.left(at.x) - PIXELS.size, camera.top(at.z) - PIXELS.size, 2 * PIXELS.size, 2 * PIXELS.size);
    pen.fill();
    pen.stroke();
  }
}
