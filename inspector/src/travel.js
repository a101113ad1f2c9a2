// Getting to a zone. A page may call only the node that served it, so for a zone elsewhere it opens that node's page.

/** @import { Player } from "./player.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Server } from "./server.js" */
import { arrival } from "./arrival.js";
import { zoneOfToken } from "./token.js";
import { byId } from "./ui/dom.js";
import { chosenName } from "./ui/name.js";
import { inspectorAt, nameOfNode } from "./zones.js";

/** While a zone moves, two nodes may each name the other for about a second. */
const RETURN_DELAY_MS = 2000;
const FOLLOWS = "This page opens it as soon as a node takes it.";

export class Travel {
  /** A node that has stopped answering, though the others may not know yet. */
  #lost = arrival.hasLostIt ? arrival.from : "";
  #lastFound = "";
  #isLeaving = false;

  /**
   * @param {Server} server
   * @param {Scene} scene
   * @param {Player} player
   */
  constructor(server, scene, player) {
    this.server = server;
    this.scene = scene;
    this.player = player;
    scene.zone = new URLSearchParams(location.search).get("zone") ?? "";
    scene.on("zones", () => {
      if (![...scene.zones.values()].some(({ address }) => address === this.#lost)) this.#lost = "";
    });
  }

  /** @param {string} id */
  pick(id) {
    const { scene } = this;
    const address = scene.zones.get(id)?.address ?? "";
    const link = address !== scene.status?.address && !this.#isSilent(address) && this.#linkTo(address, id);
    if (!link && id === scene.zone) return;
    this.player.leave();
    // This page stays as it is, for the Back button.
    if (link) return location.assign(link);
    scene.zone = id;
    history.replaceState(null, "", `?${new URLSearchParams({ zone: id })}`);
    scene.tell("zones");
  }

  /**
   * Says why the chosen zone cannot be shown here, if so, and sets out for its node if there is a way.
   * @returns {[title: string, advice: string] | undefined}
   */
  seekZone() {
    const { zone: id, zones, status } = this.scene;
    const zone = zones.get(id);
    const only = !zones.size && zoneOfToken(this.server.token);
    if (only && only !== this.#lastFound) {
      return [`Your token is only for the zone ${only}, which is not here`, "Press Change token to give another."];
    }
    if (!id) return ["This node runs no zone", "Pick one of another node, or wait for it to take its share."];
    if (!zone) {
      const title = id === this.#lastFound ? `The instance ${id} has closed` : `No instance ${id} is open`;
      return [title, only ? "Your token is for no other. Press Change token to give another." : "Pick another zone."];
    }
    this.#lastFound = id;
    const { name, address } = zone;
    if (address === status?.address) return undefined;
    if (!address) return [`${name} is between nodes`, FOLLOWS];
    const unanswered = `${name} is on ${nameOfNode(address)}, which does not answer`;
    if (this.#isSilent(address)) return [unanswered, FOLLOWS];
    if (address === this.#lost) return [unanswered, `${FOLLOWS} To try that node again, click the zone under Nodes.`];
    const link = this.#linkTo(address, id);
    if (!link) return [`${name} runs at ${address}`, "That is no address to which this page can take you."];
    if (address !== arrival.from || performance.now() > RETURN_DELAY_MS) this.#leaveFor(link);
    return [`${name} runs on ${nameOfNode(address)}`, "Going there…"];
  }

  /** For when this node does not answer: any other will know where the zone goes. */
  abandonNode() {
    const { listing, status, zone } = this.scene;
    const leaving = status?.nodes.filter((node) => node.leaving).map((node) => node.address) ?? [];
    const unfit = [status?.address, this.#lost, ...leaving];
    const others = listing.nodes.filter((address) => !unfit.includes(address) && !this.#isSilent(address));
    const link = others.map((address) => this.#linkTo(address, zone, true)).find(Boolean);
    if (link) this.#leaveFor(link);
  }

  /** @param {string} address */
  #isSilent(address) {
    return this.scene.status?.nodes.some((node) => node.address === address && node.silent) ?? false;
  }

  /**
   * @param {string} address
   * @param {string} zone
   */
  #linkTo(address, zone, isLost = false) {
    const link = inspectorAt(address, location);
    if (!link) return undefined;
    const baggage = new URLSearchParams({ token: this.server.token, from: this.scene.status?.address ?? "" });
    baggage.set("name", chosenName());
    if (isLost) baggage.set("lost", "");
    if (!byId("nodes", HTMLElement).hidden) baggage.set("nodes", "");
    return Object.assign(link, { search: `${new URLSearchParams({ zone })}`, hash: `${baggage}` });
  }

  /**
   * Only once, as a second call would break off a slow first one.
   * @param {URL} link
   */
  #leaveFor(link) {
    if (!this.#isLeaving) location.replace(link);
    this.#isLeaving = true;
  }
}
