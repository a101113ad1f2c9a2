// Draws how far the selected monster sees, strikes and chases, and its route and its clue.

/** @import { Scene } from "../scene.js" */
/** @import { Explanation } from "../aggrod-client.js" */
/** @import { Camera } from "./camera.js" */
import { Mode } from "../aggrod-client.js";
import { radiusOf } from "./figures.js";
import { colour } from "./palette.js";
import { radians } from "./shapes.js";

const CLUE_PIXELS = 7;

/** @param {Explanation} mind */
export function rangesOf(mind) {
  const ranges = [
    { name: "sees", metres: mind.sight, tone: "accent", isFromHome: false },
    { name: "strikes", metres: mind.attackRange, tone: "fighting", isFromHome: false },
    { name: "chases a target within", metres: mind.targetDistance, tone: "help", isFromHome: false },
    { name: "chases from home", metres: mind.homeRange, tone: "returning", isFromHome: true },
  ];
  return ranges.filter(({ metres }) => metres > 0);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function drawRanges(pen, camera, scene) {
  const [figure, { mind }] = [scene.figures.get(scene.selected), scene];
  if (!figure || !scene.isOnFloor(figure)) return;
  /**
   * @param {{x: number, z: number}} centre
   * @param {number} pixels
   * @param {string} tone
   */
  const circle = ({ x, z }, pixels, tone) => {
    pen.strokeStyle = colour(tone);
    pen.beginPath();
    pen.arc(camera.left(x), camera.top(z), pixels, 0, 2 * Math.PI);
    pen.stroke();
  };
  pen.lineWidth = 2;
  circle(figure, radiusOf(figure, camera) + 4, "text");
  if (!mind?.home || figure.marker.hp === 0) return;
  [pen.lineWidth, pen.globalAlpha] = [1, 0.75];
  circle(mind.home, 3, "returning");
  for (const { metres, tone, isFromHome } of rangesOf(mind)) {
    pen.setLineDash(tone === "accent" || tone === "fighting" ? [] : [7, 6]);
    if (tone === "accent" && mind.sightArc < 360 && figure.marker.mode === Mode.IDLE) {
      const [left, top] = [camera.left(figure.x), camera.top(figure.z)];
      const [start, end] = [-1, 1].map((side) => radians(figure.marker.facing + (side * mind.sightArc) / 2));
      pen.strokeStyle = colour(tone);
      pen.beginPath();
      pen.moveTo(left, top);
      pen.arc(left, top, metres * camera.scale, start, end);
      pen.closePath();
      pen.stroke();
    } else circle(isFromHome ? mind.home : figure, metres * camera.scale, tone);
    pen.fillStyle = `${colour(tone)}14`;
    if (tone === "accent") pen.fill();
  }
  pen.setLineDash([]);
  if (mind.clue) circle(mind.clue, CLUE_PIXELS, "fleeing");
  const route = scene.description.spawns.find(({ id }) => id === mind.spawn)?.route ?? [];
  pen.strokeStyle = colour("place");
  pen.beginPath();
  route.forEach(({ x, z }) => pen.lineTo(camera.left(x), camera.top(z)));
  pen.stroke();
  pen.globalAlpha = 1;
}
