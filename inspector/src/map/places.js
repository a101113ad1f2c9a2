// Draws a zone's named markers, faintly, as they are no part of what players see.

/** @import { Scene } from "../scene.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Labels } from "./labels.js" */
import { colour } from "./palette.js";
import { captionPoint, isInView, trace } from "./shapes.js";

/** Pixels to a metre from which they are drawn, and from which they are named. */
const SCALES = { drawn: 3, named: 8 };
const NAMES_MAX = 60;
const CROSS_PIXELS = 4;

/**
 * @param {Camera} camera
 * @param {Scene} scene
 */
function placesInView(camera, scene) {
  return scene.description.places.flatMap(({ id, shape }) => {
    const origin = shape?.origin;
    return origin && scene.isOnFloor(origin) && isInView(camera, shape, origin) ? [{ id, shape, origin }] : [];
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function drawPlaces(pen, camera, scene) {
  if (camera.scale < SCALES.drawn) return;
  [pen.strokeStyle, pen.lineWidth] = [colour("place"), 1];
  for (const { shape, origin } of placesInView(camera, scene)) {
    const [left, top] = [camera.left(origin.x), camera.top(origin.z)];
    pen.setLineDash(shape.size ? [2, 4] : []);
    trace(pen, camera, shape, origin);
    if (!shape.size) {
      pen.moveTo(left - CROSS_PIXELS, top);
      pen.lineTo(left + CROSS_PIXELS, top);
      pen.moveTo(left, top - CROSS_PIXELS);
      pen.lineTo(left, top + CROSS_PIXELS);
    }
    pen.stroke();
  }
  pen.setLineDash([]);
}

/**
 * @param {Labels} labels
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function captionPlaces(labels, camera, scene) {
  const places = camera.scale >= SCALES.named ? placesInView(camera, scene) : [];
  if (places.length > NAMES_MAX) return;
  for (const { id, shape, origin } of places) {
    const { x, z } = shape.size ? captionPoint(shape, origin) : origin;
    labels.plain(id, camera.left(x), camera.top(z) + (shape.size ? -16 : CROSS_PIXELS + 1), "place", "10px");
  }
}
