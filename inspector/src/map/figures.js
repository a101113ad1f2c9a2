// Draws monsters and players, with their target lines, paths and HP. Detail gives way as the view fills.

/** @import { Figure, Scene } from "../scene.js" */
/** @import { Camera } from "./camera.js" */
import { colour, toneOf } from "./palette.js";

/** With more in view than this, each is a plain square. */
const SHAPES_MAX = 1000;
const LINES_MAX = 1500;
/** Pixels to a metre, below which a line or bar would say nothing. */
const DETAIL_SCALE = 3;
/** From the back to the front. */
const TONES = ["dead", "idle", "returning", "fighting", "fleeing", "begging", "summon", "player"];

/**
 * In pixels.
 * @param {Figure} figure
 * @param {Camera} camera
 */
export function radiusOf({ kind }, { scale }) {
  return Math.max(kind.radius * scale, Math.min(1.2 + scale * 0.3, 5.5));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Scene} scene
 * @param {Figure[]} shown
 */
export function drawFigures(pen, camera, scene, shown) {
  const isDetailed = camera.scale >= DETAIL_SCALE && shown.length <= LINES_MAX;
  if (isDetailed) drawLines(pen, camera, scene, shown);
  const groups = new Map(TONES.map((tone) => [tone, /** @type {Figure[]} */ ([])]));
  for (const figure of shown) groups.get(toneOf(figure))?.push(figure);
  for (const [tone, group] of groups) {
    pen.fillStyle = colour(tone);
    for (const figure of group) {
      pen.globalAlpha = figure.marker.hidden ? 0.3 : figure.marker.asleep ? 0.5 : 1;
      drawBody(pen, camera, figure, shown.length > SHAPES_MAX);
    }
  }
  pen.globalAlpha = 1;
  if (isDetailed) shown.forEach((figure) => drawHp(pen, camera, figure));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Figure} figure
 * @param {boolean} isPlain
 */
function drawBody(pen, camera, figure, isPlain) {
  const left = camera.left(figure.x),
    top = camera.top(figure.z),
    radius = radiusOf(figure, camera);
  if (isPlain)
    return pen.fillRect(
      Math.round(left - radius),
      Math.round(top - radius),
      Math.round(2 * radius),
      Math.round(2 * radius),
    );
  pen.beginPath();
  if (figure.kind.role === "director") {
    pen.moveTo(left, top - radius * 1.3);
    pen.lineTo(left + radius * 1.2, top + radius * 0.9);
    pen.lineTo(left - radius * 1.2, top + radius * 0.9);
  } else if (figure.kind.role === "player") {
    const [across, up] = [radius * 1.35, radius * (figure.marker.sitting ? 0.8 : 1.35)];
    pen.moveTo(left, top - up);
    pen.lineTo(left + across, top);
    pen.lineTo(left, top + up);
    pen.lineTo(left - across, top);
  } else {
    pen.arc(left, top, figure.kind.role === "monster" ? radius : radius * 0.8, 0, 2 * Math.PI);
  }
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Scene} scene
 * @param {Figure[]} shown
 */
function drawLines(pen, camera, scene, shown) {
  pen.lineWidth = 1;
  for (const figure of shown) {
    const { mode, path, targetId, id } = figure.marker;
    const target = scene.figures.get(targetId);
    pen.strokeStyle = colour(toneOf(figure));
    if (path.length > 3) {
      pen.globalAlpha = id === scene.selected || id === scene.me ? 0.8 : mode === "idle" ? 0.14 : 0.4;
      pen.setLineDash([3, 4]);
      pen.beginPath();
      // From its end, so that the dashes stand still as it walks.
      for (let at = path.length - 3; at > 0; at -= 3) pen.lineTo(camera.left(path[at]), camera.top(path[at + 2]));
      pen.lineTo(camera.left(figure.x), camera.top(figure.z));
      pen.stroke();
      pen.setLineDash([]);
    }
    if (target && mode === "fighting") {
      pen.globalAlpha = 0.6;
      pen.beginPath();
      pen.moveTo(camera.left(figure.x), camera.top(figure.z));
      pen.lineTo(camera.left(target.x), camera.top(target.z));
      pen.stroke();
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Figure} figure
 */
function drawHp(pen, camera, figure) {
  const { hp, maxHp } = figure.marker;
  if (hp === 0 || hp === maxHp) return;
  const radius = radiusOf(figure, camera),
    width = Math.round(radius * 2 + 10);
  const left = Math.round(camera.left(figure.x) - width / 2),
    top = Math.round(camera.top(figure.z) - radius - 8);
  pen.fillStyle = colour("void");
  pen.fillRect(left - 1, top - 1, width + 2, 5);
  pen.fillStyle = colour(hp > maxHp / 2 ? "player" : hp > maxHp / 4 ? "fleeing" : "fighting");
  pen.fillRect(left, top, Math.ceil((width * hp) / maxHp), 3);
}
