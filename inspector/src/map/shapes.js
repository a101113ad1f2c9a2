// Shapes on the ground. They are those of server/content/src/shape.rs, so that what is drawn is what is hit.

/** @import { Shape } from "../aggrod-client.js" */
/** @import { Camera } from "./camera.js" */

/** @typedef {{x: number, z: number}} Point */

const SIZE_MAX = 500;
/** A large shape is named this near to its origin, where the fight is. */
const CAPTION_METRES_MAX = 9;

/** @param {number} degrees */
export const radians = (degrees) => (degrees * Math.PI) / 180;

/**
 * @param {Shape} shape
 * @param {number} metres
 * @returns {Shape}
 */
export function grown(shape, metres) {
  /** @param {number} length */
  const grow = (length) => (length > 0 ? Math.min(Math.max(length + metres, 0), SIZE_MAX) : 0);
  return metres ? { ...shape, size: grow(shape.size), innerRadius: grow(shape.innerRadius) } : shape;
}

/**
 * The part of it that is nearest to its origin, or to its hole.
 * @param {Shape} shape
 * @param {number} share
 * @returns {Shape}
 */
export function partOf(shape, share) {
  const { kind, size, innerRadius, width } = shape;
  return { ...shape, size: innerRadius + (size - innerRadius) * share, width: kind === "box" ? width * share : width };
}

/**
 * Whether any of it may be in view.
 * @param {Camera} camera
 * @param {Shape} shape
 * @param {Point} origin
 */
export const isInView = (camera, { size, width }, origin) =>
  camera.sees(origin, (size + width / 2) * camera.scale + 20);

/**
 * Makes its outline the pen's path. One of an unknown kind has none.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Shape} shape
 * @param {Point} origin
 */
export function trace(pen, camera, { kind, facing, size, innerRadius, arc, width }, origin) {
  const [left, top, turn] = [camera.left(origin.x), camera.top(origin.z), radians(facing)];
  const [outer, inner, half] = [size * camera.scale, innerRadius * camera.scale, (width * camera.scale) / 2];
  pen.beginPath();
  if (kind === "line" || kind === "box") {
    const [near, far] = kind === "line" ? [0, outer] : [-outer / 2, outer / 2];
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    pen.moveTo(left + near * cos + half * sin, top + near * sin - half * cos);
    pen.lineTo(left + far * cos + half * sin, top + far * sin - half * cos);
    pen.lineTo(left + far * cos - half * sin, top + far * sin + half * cos);
    pen.lineTo(left + near * cos - half * sin, top + near * sin + half * cos);
  } else if (kind === "cone" && arc < 360) {
    const [from, to] = [turn - radians(arc / 2), turn + radians(arc / 2)];
    pen.arc(left, top, outer, from, to);
    pen.arc(left, top, inner, to, from, true);
  } else if (kind === "circle" || kind === "ring" || kind === "cone") {
    pen.arc(left, top, outer, 0, 2 * Math.PI);
    pen.moveTo(left + inner, top);
    if (inner) pen.arc(left, top, inner, 2 * Math.PI, 0, true);
  }
  pen.closePath();
}

/**
 * Where its name goes: away from its origin, on which someone often stands.
 * @param {Shape} shape
 * @param {Point} origin
 * @returns {Point}
 */
export function captionPoint({ kind, facing, size, innerRadius, width }, { x, z }) {
  const [cos, sin] = [Math.cos(radians(facing)), Math.sin(radians(facing))];
  const out = innerRadius + Math.min((size - innerRadius) * 0.65, CAPTION_METRES_MAX);
  if (kind === "cone" || kind === "line") return { x: x + out * cos, z: z + out * sin };
  if (kind === "box") return { x, z: z + Math.min(size / 2 / Math.abs(sin), width / 2 / Math.abs(cos)) };
  return { x, z: z + (innerRadius ? innerRadius + 1 : Math.min(size, CAPTION_METRES_MAX)) };
}
