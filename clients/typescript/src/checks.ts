// For arguments from plain JavaScript, which no compiler has checked.

import type { Point } from "./geometry.js";

/** So that a full message of intents stays under the server's 64 KiB. */
const TEXT_LENGTH_MAX = 128;

export function checkedId(id: bigint): bigint {
  if (typeof id !== "bigint") throw new TypeError("an entity's id must be a bigint, as a number would round it");
  return id;
}

export function checkedPoint(point: Point | undefined): Point {
  // The protocol's numbers have 32 bits.
  const isSound = (value: number): boolean => typeof value === "number" && Number.isFinite(Math.fround(value));
  if (!point || ![point.x, point.y, point.z].every(isSound))
    throw new RangeError("a coordinate must be a finite number");
  return { x: point.x, y: point.y, z: point.z };
}

export function checkedText(text: string): string {
  if (typeof text !== "string" || text.length > TEXT_LENGTH_MAX) {
    throw new TypeError(`the id of a skill, door or emote must be a string of up to ${TEXT_LENGTH_MAX} characters`);
  }
  return text;
}
