// Between metres and the canvas's CSS pixels. x runs right, and z down.

/** @import { Level } from "../level.js" */

const SCALES = { least: 0.1, most: 80 };
/** Room for what floats over the map. */
const MARGIN = { x: 16, y: 60 };

export class Camera {
  /** The point in the middle. */
  x = 0;
  z = 0;
  /** Pixels to a metre. */
  scale = 10;
  width = 1;
  height = 1;

  /** @param {number} x */
  left(x) {
    return (x - this.x) * this.scale + this.width / 2;
  }

  /** @param {number} z */
  top(z) {
    return (z - this.z) * this.scale + this.height / 2;
  }

  /**
   * @param {number} left
   * @param {number} top
   */
  pointAt(left, top) {
    return { x: this.x + (left - this.width / 2) / this.scale, z: this.z + (top - this.height / 2) / this.scale };
  }

  /** @param {{x: number, z: number}} point */
  sees({ x, z }, marginPixels = 20) {
    const across = Math.abs(x - this.x) * this.scale,
      down = Math.abs(z - this.z) * this.scale;
    return across < this.width / 2 + marginPixels && down < this.height / 2 + marginPixels;
  }

  /** @param {Level["bounds"]} bounds */
  fit({ left, top, right, bottom }) {
    [this.x, this.z] = [(left + right) / 2, (top + bottom) / 2];
    const [across, down] = [this.width - 2 * MARGIN.x, this.height - 2 * MARGIN.y];
    this.zoom(Math.min(across / (right - left), down / (bottom - top)) / this.scale);
  }

  /**
   * What is under that pixel stays there.
   * @param {number} factor
   */
  zoom(factor, left = this.width / 2, top = this.height / 2) {
    const before = this.pointAt(left, top);
    this.scale = Math.min(Math.max(this.scale * factor, SCALES.least), SCALES.most);
    const after = this.pointAt(left, top);
    [this.x, this.z] = [this.x + before.x - after.x, this.z + before.z - after.z];
  }

  /**
   * Draws in metres.
   * @param {CanvasRenderingContext2D} pen
   * @param {() => void} draw
   */
  inMetres(pen, draw) {
    pen.save();
    pen.transform(this.scale, 0, 0, this.scale, this.left(0), this.top(0));
    pen.lineWidth = 1 / this.scale;
    draw();
    pen.restore();
  }
}
