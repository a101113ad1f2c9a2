// A zone's time of day.

/** @import { Clock } from "./aggrod-client.js" */

/** The light fades over so many hours, with dusk or dawn in their middle. */
const TWILIGHT_HOURS = 2;

/** @param {Clock} clock */
export function timeOfDay({ day, hour }) {
  const [hours, minutes] = [hour, (hour * 60) % 60].map((part) => `${Math.floor(part)}`.padStart(2, "0"));
  return `day ${day}, ${hours}:${minutes}`;
}

/**
 * From 0 by day to 1 at night.
 * @param {Clock} clock
 */
export function darkness({ hour, dawn, dusk }) {
  const [since, night] = [(hour - dusk + 24) % 24, (dawn - dusk + 24) % 24 || 24];
  const depth = since < night ? Math.min(since, night - since) : -Math.min(since - night, 24 - since);
  return Math.min(Math.max(0.5 + depth / TWILIGHT_HOURS, 0), 1);
}
