// Draws skills that are under way: telegraphs, lasting areas, channels and projectiles. They go by game time.

/** @import { Scene } from "../scene.js" */
/** @import { Mark, Shape } from "../aggrod-client.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Labels } from "./labels.js" */
/** @import { Point } from "./shapes.js" */
import { seconds } from "../ui/parts.js";
import { colour, toneOfMark } from "./palette.js";
import { captionPoint, grown, isInView, partOf, trace } from "./shapes.js";

/**
 * A mark as it is in this frame.
 * @typedef {{mark: Mark, shape: Shape, origin: Point, ageMs: number}} Placed
 */

const KINDS = ["telegraph", "area", "channel", "projectile"];
/** A skill with no area hits its target within this of where it comes down. */
const POINT_METRES = 0.75;
/** With more in view than this, each is only an outline, as filling takes most of the time. */
const FILLED_MAX = 80;
const CAPTIONS = { most: 24, scale: 6 };
const FLASH_MS = 250;
const TAIL_PIXELS = 18;

/**
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function marksInView(camera, scene) {
  /** @type {Placed[]} */
  const all = [];
  for (const mark of scene.look?.marks ?? []) {
    const origin = scene.figures.get(mark.carrierId) ?? mark.shape?.origin;
    const ageMs = mark.lengthMs - scene.msLeft(mark);
    if (!mark.shape || !origin || !KINDS.includes(mark.kind) || !scene.isOnFloor(origin)) continue;
    const shape = mark.shape.size
      ? grown(mark.shape, (mark.growth * ageMs) / 1000)
      : { ...mark.shape, kind: "circle", size: POINT_METRES };
    const placed = { mark, shape, origin, ageMs };
    const isSeen = isInView(camera, shape, origin) || (mark.kind === "projectile" && camera.sees(flownTo(placed)));
    if (isSeen && ageMs < mark.lengthMs) all.push(placed);
  }
  return all;
}

/** @param {Placed} placed */
function flownTo({ mark, origin, ageMs }) {
  const [from, share] = [mark.from ?? origin, ageMs / mark.lengthMs];
  return { x: from.x + (origin.x - from.x) * share, z: from.z + (origin.z - from.z) * share };
}

/**
 * What lies on the ground, under those who stand in it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Scene} scene
 * @param {Placed[]} marks
 */
export function drawGroundMarks(pen, camera, scene, marks) {
  if (!marks.length || !scene.level) return;
  const { left, top, right, bottom } = scene.level.bounds;
  pen.save();
  pen.beginPath();
  pen.rect(camera.left(left), camera.top(top), (right - left) * camera.scale, (bottom - top) * camera.scale);
  pen.clip();
  const isFilled = marks.length <= FILLED_MAX;
  pen.lineWidth = isFilled ? 1.5 : 1;
  for (const placed of marks) {
    const { mark, shape, origin } = placed;
    // A homing shot cannot be stepped out of, so it marks no ground.
    if (mark.kind === "projectile" && mark.carrierId && !mark.shape?.size) continue;
    const tone = toneOfMark(mark);
    pen.fillStyle = pen.strokeStyle = colour(tone);
    if (isFilled) fill(pen, camera, placed);
    pen.globalAlpha = 0.9;
    pen.setLineDash(tone === "danger" || !isFilled ? [] : [6, 4]);
    trace(pen, camera, shape, origin);
    const source = mark.kind === "channel" && !mark.shape?.size && scene.figures.get(mark.sourceId);
    if (source) {
      pen.moveTo(camera.left(source.x), camera.top(source.z));
      pen.lineTo(camera.left(origin.x), camera.top(origin.z));
    }
    pen.stroke();
  }
  pen.restore();
}

/**
 * What is yet to land fills up as its time runs out. What lasts is full, and flashes at each pulse.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Placed} placed
 */
function fill(pen, camera, { mark, shape, origin, ageMs }) {
  const lasts = mark.kind === "area" || mark.kind === "channel";
  pen.globalAlpha = lasts ? 0.42 + 0.2 * Math.max(1 - (ageMs % (mark.pulseMs || Infinity)) / FLASH_MS, 0) : 0.14;
  trace(pen, camera, shape, origin);
  pen.fill();
  if (lasts) return;
  pen.globalAlpha = 0.24;
  trace(pen, camera, partOf(shape, ageMs / mark.lengthMs), origin);
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Placed[]} marks
 */
export function drawProjectiles(pen, camera, marks) {
  pen.lineWidth = 2;
  for (const placed of marks) {
    if (placed.mark.kind !== "projectile") continue;
    const [head, from] = [flownTo(placed), placed.mark.from ?? placed.origin];
    const [left, top] = [camera.left(head.x), camera.top(head.z)];
    const [back, up] = [camera.left(from.x) - left, camera.top(from.z) - top];
    const tail = Math.min(TAIL_PIXELS / Math.hypot(back, up), 1);
    [pen.strokeStyle, pen.fillStyle] = [colour(toneOfMark(placed.mark)), colour("text")];
    pen.beginPath();
    pen.moveTo(left + back * tail, top + up * tail);
    pen.lineTo(left, top);
    pen.stroke();
    pen.beginPath();
    pen.arc(left, top, 3, 0, 2 * Math.PI);
    pen.fill();
  }
}

/**
 * The skill, and the time that it has left.
 * @param {Labels} labels
 * @param {Camera} camera
 * @param {Placed[]} marks
 */
export function captionMarks(labels, camera, marks) {
  if (marks.length > CAPTIONS.most || camera.scale < CAPTIONS.scale) return;
  for (const { mark, shape, origin, ageMs } of marks) {
    if (mark.kind === "projectile") continue;
    const { x, z } = captionPoint(shape, origin);
    labels.plain(`${mark.skill} ${seconds(mark.lengthMs - ageMs)}`, camera.left(x), camera.top(z) + 2, "text");
  }
}
