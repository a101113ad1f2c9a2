// Zones and nodes as the server lists them, and what they are called on the page.

/** @import * as pb from "./aggrod-client.js" */

/** @typedef {pb.ZoneStatus & {name: string}} Zone */

/** Instance 2 comes before instance 10. */
const ORDER = new Intl.Collator("en", { numeric: true });

/** @param {string} id */
export const isInstance = (id) => id.includes("~");

/** @param {string} address */
export const nameOfNode = (address) => address.replace(/^https?:\/\//, "");

/**
 * @param {pb.GetStatusResponse} status
 * @param {pb.ListZonesResponse} listing
 * @returns {Map<string, Zone>}
 */
export function zonesOf(status, listing) {
  const names = new Map(listing.zones.map(({ id, name }) => [id, name]));
  /** @param {pb.ZoneStatus} zone */
  const nameOf = ({ id, instanceOf }) => {
    const name = names.get(id);
    return name && instanceOf ? `${name} ${id.slice(instanceOf.length)}` : name || id;
  };
  const sorted = status.zones.toSorted((a, b) => ORDER.compare(a.id, b.id));
  return new Map(sorted.map((zone) => [zone.id, { ...zone, name: nameOf(zone) }]));
}

/**
 * By the address of their node, which is empty for those with none.
 * @param {Map<string, Zone>} zones
 */
export function byNode(zones) {
  /** @type {Map<string, Zone[]>} */
  const groups = new Map();
  for (const zone of zones.values()) {
    if (!groups.get(zone.address)?.push(zone)) groups.set(zone.address, [zone]);
  }
  return groups;
}

/**
 * Empty at the usual pace.
 * @param {Zone} zone
 */
export function oddPaceOf({ pace }) {
  if (pace?.paused) return "paused";
  return pace && pace.speed !== 1 ? `${Number(pace.speed.toFixed(2))}×` : "";
}

/**
 * A node's inspector, unless its address is no place to take a token to.
 * @param {string} address
 * @param {{protocol: string, origin: string}} here
 */
export function inspectorAt(address, here) {
  if (!URL.canParse(address)) return undefined;
  const { protocol, origin } = new URL(address);
  const isSafe = protocol === "https:" || (protocol === "http:" && here.protocol === "http:");
  // One that leads back to this page would load it for ever.
  return isSafe && origin !== here.origin ? new URL(origin) : undefined;
}
