// The tab of a cluster's nodes, each with its zones.

/** @import { Scene } from "../scene.js" */
/** @import { Travel } from "../travel.js" */
/** @import { GetStatusResponse, NodeStatus } from "../aggrod-client.js" */
/** @import { Zone } from "../zones.js" */
/** @import { Child } from "./dom.js" */
import { Hosting } from "../aggrod-client.js";
import { byNode, nameOfNode, oddPaceOf } from "../zones.js";
import { byId, h, onPick, show } from "./dom.js";
import { meter, muted, tinted } from "./parts.js";

/** A node may have a thousand, so the rest show only when asked for. */
const ZONES_SHOWN = 8;

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(share < 0.1 ? 1 : 0)}%`;

/** @param {number} share */
const toneOf = (share) => (share >= 0.9 ? "fighting" : share >= 0.7 ? "fleeing" : "accent");

/**
 * @param {string} text
 * @param {string} tone
 * @param {string} title
 */
const badge = (text, tone, title) => h("span.badge", { ...tinted(tone), title }, text);

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {Zone} zone
 * @param {boolean} isShown
 */
function rowOf(zone, isShown) {
  const hosting = { [Hosting.UNSPECIFIED]: "", [Hosting.ATTACHED]: "hosted", [Hosting.AWAY]: "waits for its host" }[
    zone.hosting
  ];
  const note = zone.whyStill || hosting || oddPaceOf(zone);
  return h(
    "button.zone",
    { "data-zone": zone.id, "aria-current": `${isShown}`, title: zone.id },
    h("span.name", {}, zone.name),
    zone.address && [h(zone.players ? "span" : "span.muted", {}, `${zone.players}`), muted(percent(zone.load))],
    note && h("small.muted", {}, note),
  );
}

/**
 * @param {NodeStatus} node
 * @param {GetStatusResponse} status
 * @param {Child[]} zones
 */
function cardOf(node, status, zones) {
  const { address, capacity, load, release, silent, leaving } = node;
  const isBehind = status.nodes.some((other) => other.release > release);
  return h(
    silent ? "section.node.silent" : "section.node",
    { "aria-label": address },
    h(
      "div.row",
      {},
      h("span.dot", tinted(silent ? "fighting" : leaving ? "fleeing" : "player")),
      h("h3.name", { title: address }, nameOfNode(address)),
      address === status.address && !silent && badge("this node", "accent", "It has served this page"),
      leaving && badge("leaving", "fleeing", "It is writing its last checkpoints"),
      silent && badge("silent", "fighting", "It has not renewed its leases, so these figures are old"),
    ),
    h(
      "p.muted",
      {},
      `${counted(node.players, "player")} · `,
      h(isBehind ? "span.warning" : "span", {}, `release ${release}${isBehind ? " (behind)" : ""}`),
      ` · version ${node.version}`,
    ),
    h(
      "div.gauges",
      {},
      meter("Load", percent(load), load, toneOf(load)),
      meter("Zones", `${node.zones} of ${capacity}`, node.zones / capacity, toneOf(node.zones / capacity)),
    ),
    zones.some(Boolean) &&
      h(
        "div.zone.muted",
        {},
        ["Zone", "Players", "Load"].map((title) => h("span", {}, title)),
      ),
    zones,
  );
}

/**
 * @param {Scene} scene
 * @param {Travel} travel
 */
export function setUpNodes(scene, travel) {
  const tab = byId("nodes", HTMLElement);
  /** The addresses whose zones all show. */
  const unfolded = new Set();
  /**
   * The busiest, in the order of their ids, so that rows seldom change places under the pointer.
   * @param {string} address
   * @param {Zone[]} zones
   */
  const rowsOf = (address, zones = []) => {
    const isWhole = unfolded.has(address);
    const busiest = new Set(zones.toSorted((a, b) => b.players - a.players).slice(0, ZONES_SHOWN));
    const shown = zones.filter((zone) => isWhole || busiest.has(zone) || zone.id === scene.zone);
    return [
      ...shown.map((zone) => rowOf(zone, zone.id === scene.zone)),
      zones.length > ZONES_SHOWN &&
        h("button.fold", { "data-fold": address }, isWhole ? "Show the busiest" : `Show all ${zones.length}`),
    ];
  };
  const update = () => {
    const { status } = scene;
    if (!status?.nodes.length) return show(tab);
    const [groups, players] = [byNode(scene.zones), status.zones.reduce((sum, zone) => sum + zone.players, 0)];
    const totals = [
      counted(status.nodes.length, "node"),
      counted(scene.zones.size, "zone"),
      counted(players, "player"),
    ];
    show(
      tab,
      h("h2", {}, totals.join(" · ")),
      status.databaseFault && h("p.warning", {}, `These figures may be old: ${status.databaseFault}`),
      groups.has("") &&
        h("section.node.none", { "aria-label": "No node" }, h("h3", {}, "No node"), rowsOf("", groups.get(""))),
      status.nodes.map((node) => cardOf(node, status, rowsOf(node.address, groups.get(node.address)))),
    );
  };
  scene.on("zones", update);
  onPick(tab, "zone", (id) => travel.pick(id));
  onPick(tab, "fold", (address) => {
    if (!unfolded.delete(address)) unfolded.add(address);
    update();
  });
}
