// A zone's ground, cut into floors that can each be shown from above.

/** @import { Area, GetMapResponse, Point } from "./aggrod-client.js" */

const TRIANGLE = 9;
/** Ground this far above other ground is another floor. */
const STOREY_METRES = 2;
/** A height with less of the level ground than this is a landing, and no floor. */
const FLOOR_SHARE_MIN = 0.03;
/** The level is searched for stacked ground at this many points each way. */
const PROBES = 256;

export class Level {
  /** @param {GetMapResponse} map */
  constructor(map) {
    this.map = map;
    this.grid = map.level.case === "grid" ? map.level.value : undefined;
    /** Nine numbers for each. */
    this.triangles = map.level.case === "mesh" ? map.level.value.floor : [];
    this.bounds = { left: 0, top: 0, right: this.grid?.width ?? 1, bottom: this.grid?.depth ?? 1 };
    if (this.triangles.length) {
      const [[left, right], [top, bottom]] = [this.extent(0), this.extent(2)];
      this.bounds = { left, top, right, bottom };
    }
    /** Their heights, lowest first. */
    this.floors = this.isStacked() ? this.findFloors() : [map.entry?.y ?? 0];
  }

  /** @param {number} axis */
  extent(axis) {
    let [least, most] = [Infinity, -Infinity];
    for (let at = axis; at < this.triangles.length; at += 3) {
      [least, most] = [Math.min(least, this.triangles[at]), Math.max(most, this.triangles[at])];
    }
    return [least, most];
  }

  *eachTriangle() {
    for (let at = 0; at < this.triangles.length; at += TRIANGLE) yield this.triangles.slice(at, at + TRIANGLE);
  }

  /** Hills have many heights and one floor. */
  isStacked() {
    const { left, top, right, bottom } = this.bounds;
    const step = Math.max(right - left, bottom - top) / PROBES;
    /** @type {Map<number, number>} */
    const heights = new Map();
    for (const corners of this.eachTriangle()) {
      const [xs, zs] = [0, 2].map((axis) => [0, 3, 6].map((corner) => corners[corner + axis] / step));
      for (let x = Math.ceil(Math.min(...xs)); x <= Math.max(...xs); x++) {
        for (let z = Math.ceil(Math.min(...zs)); z <= Math.max(...zs); z++) {
          const [y, probe] = [heightIn(corners, x * step, z * step), x * 2 * PROBES + z];
          if (y === undefined) continue;
          if (Math.abs((heights.get(probe) ?? y) - y) > STOREY_METRES) return true;
          heights.set(probe, y);
        }
      }
    }
    return false;
  }

  findFloors() {
    /** @type {Map<number, number>} */
    const areas = new Map();
    let total = 0;
    for (const [ax, ay, az, bx, by, bz, cx, cy, cz] of this.eachTriangle()) {
      const area = Math.abs((bx - ax) * (cz - az) - (cx - ax) * (bz - az));
      const height = Math.round(((ay + by + cy) / 3) * 2) / 2;
      areas.set(height, (areas.get(height) ?? 0) + area);
      total += area;
    }
    /** @type {number[]} */
    const floors = [];
    for (const [height, area] of [...areas].sort((a, b) => b[1] - a[1])) {
      const isApart = floors.every((floor) => Math.abs(floor - height) > STOREY_METRES);
      if (isApart && (floors.length < 2 || area > total * FLOOR_SHARE_MIN)) floors.push(height);
    }
    return floors.sort((a, b) => a - b);
  }

  /** @param {number} y */
  floorOf(y) {
    let floor = 0;
    while (floor + 1 < this.floors.length && y > (this.floors[floor] + this.floors[floor + 1]) / 2) floor++;
    return floor;
  }

  /**
   * The point that a click means: on the highest ground there that is not above the floor shown.
   * @param {{x: number, z: number}} point
   * @param {number} floor
   * @returns {Point}
   */
  groundAt({ x, z }, floor) {
    const heights = [];
    for (const corners of this.eachTriangle()) {
      const y = heightIn(corners, x, z);
      if (y !== undefined && this.floorOf(y) <= floor) heights.push(y);
    }
    return { x, y: heights.length ? Math.max(...heights) : this.floors[floor], z };
  }

  /**
   * @param {{x: number, z: number}} point
   * @param {number} floor
   */
  doorAt(point, floor) {
    return this.map.doors.find(({ area }) => area && this.floorOf(area.base?.y ?? 0) === floor && covers(area, point));
  }
}

/**
 * @param {number[]} corners
 * @param {number} x
 * @param {number} z
 */
function heightIn([ax, ay, az, bx, by, bz, cx, cy, cz], x, z) {
  const whole = (bx - ax) * (cz - az) - (cx - ax) * (bz - az);
  const b = ((x - ax) * (cz - az) - (cx - ax) * (z - az)) / whole;
  const c = ((bx - ax) * (z - az) - (x - ax) * (bz - az)) / whole;
  return b >= 0 && c >= 0 && b + c <= 1 ? ay + b * (by - ay) + c * (cy - ay) : undefined;
}

/**
 * A thin door counts as a metre thick, so that it can be clicked.
 * @param {Area} area
 * @param {{x: number, z: number}} point
 */
function covers({ base, size, angle }, point) {
  if (!base || !size) return false;
  const [x, z, turn] = [point.x - base.x, point.z - base.z, (angle * Math.PI) / 180];
  const [along, across] = [x * Math.cos(turn) + z * Math.sin(turn), z * Math.cos(turn) - x * Math.sin(turn)];
  return Math.abs(along) <= Math.max(size.x, 1) / 2 && Math.abs(across) <= Math.max(size.z, 1) / 2;
}
