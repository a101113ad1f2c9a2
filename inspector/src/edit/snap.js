// From where the pointer is to the numbers that are written.

/** @import { Point } from "../aggrod-client.js" */
/** @import { Scene } from "../scene.js" */
import { rounded } from "./rows.js";

/** The middles and the edges of a grid's cells. */
export const STEP_METRES = 0.5;
const STEP_DEGREES = 15;
/** A baked floor lies a little off the one that was drawn, which is no reason to write another height. */
const HEIGHT_SLACK_METRES = 0.35;

export class Snap {
  /**
   * @param {Scene} scene
   * @param {{shiftKey: boolean, altKey: boolean}} keys
   * @param {boolean} isFinal Only then is the ground searched for its height, which is slow on a large level.
   */
  constructor(scene, { shiftKey, altKey }, isFinal) {
    this.scene = scene;
    this.isFree = shiftKey || altKey;
    this.isFinal = isFinal;
  }

  /**
   * @param {number} metres
   * @param {number} [old] It stays if the pointer has hardly left it, though it may be off the steps.
   */
  metres(metres, old) {
    if (old !== undefined && Math.abs(metres - old) < (this.isFree ? 0.005 : STEP_METRES / 2)) return old;
    return rounded(this.isFree ? metres : Math.round(metres / STEP_METRES) * STEP_METRES);
  }

  /** @param {number} degrees */
  degrees(degrees) {
    const step = this.isFree ? 1 : STEP_DEGREES;
    return Math.round(degrees / step) * step + 0;
  }

  /**
   * On the floor that is shown.
   * @param {{x: number, z: number}} point
   * @param {Point} [old]
   * @returns {Point}
   */
  point(point, old) {
    const { level, floor } = this.scene;
    const [x, z] = [this.metres(point.x, old?.x), this.metres(point.z, old?.z)];
    if (!level || level.grid) return { x, y: old?.y ?? 0, z };
    const own = old?.y ?? level.floors[floor];
    if (!this.isFinal || (x === old?.x && z === old.z)) return { x, y: own, z };
    const ground = level.groundAt({ x, z }, floor);
    const y = this.scene.isOnFloor(ground) ? ground.y : level.floors[floor];
    return {
      x,
      y: [own, level.floors[floor]].find((near) => Math.abs(near - y) < HEIGHT_SLACK_METRES) ?? rounded(y),
      z,
    };
  }
}
