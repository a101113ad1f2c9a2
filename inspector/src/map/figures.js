// Draws monsters and players, with their target lines, paths and facing. Detail gives way as the view fills.

/** @import { Figure, Scene } from "../scene.js" */
/** @import { Camera } from "./camera.js" */
import { Mode, Role } from "../aggrod-client.js";
import { colour, toneOf } from "./palette.js";
import { radians } from "./shapes.js";

/** With more in view than this, each is a plain square. */
const SHAPES_MAX = 1000;
const LINES_MAX = 1500;
/** Pixels to a metre, below which a line or bar would say nothing. */
const DETAIL_SCALE = 3;
const FACING = { most: 400, scale: 5 };
const LARGE_PIXELS = 14;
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
 * Whether there is room for lines and bars.
 * @param {Camera} camera
 * @param {Figure[]} shown
 */
export const isDetailed = (camera, shown) => camera.scale >= DETAIL_SCALE && shown.length <= LINES_MAX;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Scene} scene
 * @param {Figure[]} shown
 */
export function drawFigures(pen, camera, scene, shown) {
  if (isDetailed(camera, shown)) drawLines(pen, camera, scene, shown);
  const groups = new Map(TONES.map((tone) => [tone, /** @type {Figure[]} */ ([])]));
  for (const figure of shown) groups.get(toneOf(figure))?.push(figure);
  for (const [tone, group] of groups) {
    pen.fillStyle = colour(tone);
    for (const figure of group) {
      pen.globalAlpha =
        figure.marker.hidden || figure.marker.private || isUntargetable(figure) ? 0.3 : figure.marker.asleep ? 0.5 : 1;
      drawBody(pen, camera, figure, shown.length > SHAPES_MAX);
    }
  }
  pen.globalAlpha = 1;
  if (camera.scale >= FACING.scale && shown.length <= FACING.most) drawFacings(pen, camera, scene, shown);
}

/** @param {Figure} figure */
function isUntargetable({ marker: { statuses } }) {
  return statuses.length > 0 && statuses.some(({ lastingEffects }) => lastingEffects.includes("untargetable"));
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
  if (figure.kind.role === Role.DIRECTOR) {
    pen.moveTo(left, top - radius * 1.3);
    pen.lineTo(left + radius * 1.2, top + radius * 0.9);
    pen.lineTo(left - radius * 1.2, top + radius * 0.9);
  } else if (figure.kind.role === Role.PLAYER) {
    const [across, up] = [radius * 1.35, radius * (figure.marker.sitting ? 0.8 : 1.35)];
    pen.moveTo(left, top - up);
    pen.lineTo(left + across, top);
    pen.lineTo(left, top + up);
    pen.lineTo(left - across, top);
  } else {
    pen.arc(left, top, figure.kind.role === Role.MONSTER ? radius : radius * 0.8, 0, 2 * Math.PI);
    // A flier has wings.
    for (const side of figure.marker.altitude && figure.marker.hp ? [-1, 1] : []) {
      pen.moveTo(left + side * radius, top + radius * 0.4);
      pen.lineTo(left + side * radius, top - radius * 0.4);
      pen.lineTo(left + side * radius * 2.2, top - radius);
    }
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
      pen.globalAlpha = id === scene.selected || id === scene.me ? 0.8 : mode === Mode.IDLE ? 0.14 : 0.4;
      pen.setLineDash([3, 4]);
      pen.beginPath();
      // From its end, so that the dashes stand still as it walks.
      for (let at = path.length - 3; at > 0; at -= 3) pen.lineTo(camera.left(path[at]), camera.top(path[at + 2]));
      pen.lineTo(camera.left(figure.x), camera.top(figure.z));
      pen.stroke();
      pen.setLineDash([]);
    }
    if (target && mode === Mode.FIGHTING) {
      pen.globalAlpha = 0.6;
      pen.beginPath();
      pen.moveTo(camera.left(figure.x), camera.top(figure.z));
      pen.lineTo(camera.left(target.x), camera.top(target.z));
      pen.stroke();
    }
  }
}

/**
 * An arrowhead at the front of each living body. A large one has it inside, where those who fight it do not stand.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Scene} scene
 * @param {Figure[]} shown
 */
function drawFacings(pen, camera, scene, shown) {
  pen.fillStyle = colour("text");
  for (const figure of shown) {
    const { id, hp, facing, hidden, asleep } = figure.marker;
    if (!hp || figure.kind.role === Role.DIRECTOR) continue;
    const radius = radiusOf(figure, camera);
    // Clear of a player's corners, and of the ring around whoever is selected.
    const rim = Math.max(
      figure.kind.role === Role.PLAYER ? radius * 1.35 + 1 : radius + 1,
      id === scene.selected ? radius + 5 : 0,
    );
    const [base, size] = radius >= LARGE_PIXELS ? [radius * 0.3, radius * 0.4] : [rim, Math.min(3 + radius / 3, 6)];
    const [cos, sin] = [Math.cos(radians(facing)), Math.sin(radians(facing))];
    const [left, top] = [camera.left(figure.x) + base * cos, camera.top(figure.z) + base * sin];
    pen.globalAlpha = hidden || asleep ? 0.4 : 0.9;
    pen.beginPath();
    pen.moveTo(left + size * cos, top + size * sin);
    pen.lineTo(left - size * 0.8 * sin, top + size * 0.8 * cos);
    pen.lineTo(left + size * 0.8 * sin, top - size * 0.8 * cos);
    pen.fill();
  }
  pen.globalAlpha = 1;
}
