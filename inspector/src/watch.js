// Keeps the scene current by asking the server, and goes on asking when that fails.

/** @import { Scene } from "./scene.js" */
/** @import { Client } from "./wire/grpc.js" */
import { Level } from "./level.js";
import { askForToken } from "./ui/login.js";
import { showConnection, showContentFault, toast } from "./ui/notices.js";
import { Code, asCallError } from "./wire/grpc.js";

const LOOK_PERIOD_MS = 100;
/** A full zone is looked at less often, so that reading it leaves time for drawing. */
const MS_PER_MARKER = 0.05;
const ZONES_PERIOD_MS = 1000;
const RETRY_MS = 1000;
const MAP_PATIENCE_MS = 60_000;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Watch {
  #listedAt = -Infinity;
  /** The zone whose level the scene has. */
  #loaded = "";

  /**
   * @param {Client} admin
   * @param {Scene} scene
   */
  constructor(admin, scene) {
    this.admin = admin;
    this.scene = scene;
  }

  async run() {
    for (;;) {
      const start = performance.now();
      try {
        if (!document.hidden) await this.#refresh();
        showConnection(undefined);
        await pause(start + Math.max(LOOK_PERIOD_MS, this.scene.figures.size * MS_PER_MARKER) - performance.now());
      } catch (thrown) {
        const error = asCallError(thrown);
        this.#listedAt = -Infinity;
        if (error.code === Code.UNAUTHENTICATED || error.code === Code.PERMISSION_DENIED) {
          showConnection(undefined);
          this.admin.token = await askForToken(this.admin.token && error.message);
        } else {
          showConnection(error.message);
          await pause(RETRY_MS);
        }
      }
    }
  }

  async #refresh() {
    const { admin, scene } = this;
    if (performance.now() > this.#listedAt + ZONES_PERIOD_MS) await this.#listZones();
    const zone = scene.zone;
    if (zone !== this.#loaded) await this.#load(zone);
    const last = scene.look;
    const look = await admin.call("AdminService/Look", { zone, sinceTick: last?.status?.tick });
    if (last && last.status?.epoch !== look.status?.epoch) return this.#load(zone);
    if (last && last.contentHash !== look.contentHash) {
      scene.description = await admin.call("AdminService/DescribeZone", { zone });
      scene.tell("content");
      toast("New content is in. A monster in a fight takes it when that ends.");
    }
    scene.apply(look, performance.now());
    const id = scene.selected;
    if (!scene.figures.has(id)) return scene.tell("mind");
    const { monsters } = await admin.call("AdminService/ExplainMonsters", { zone, query: `${id}`, withOutlines: true });
    if (id === scene.selected) scene.mind = monsters[0] ?? scene.mind;
    scene.tell("mind");
  }

  /** A token may be good for one zone only, which the status knows. */
  async #listZones() {
    const { admin, scene } = this;
    const status = await admin.call("AdminService/GetStatus", {});
    const server = await admin.call("PlayerService/ListZones", {});
    const zones = server.zones.filter((zone) => status.zones.some(({ id }) => id === zone.id));
    [scene.server, scene.status, this.#listedAt] = [{ ...server, zones }, status, performance.now()];
    if (!zones.some((zone) => zone.id === scene.zone)) {
      if (scene.zone) toast(`There is no zone ${scene.zone} here for you, so this is another`);
      history.replaceState(null, "", location.pathname);
      scene.zone = zones.toSorted((a, b) => b.players - a.players)[0]?.id ?? "";
    }
    showContentFault(status.contentFault);
    scene.tell("zones");
  }

  /** @param {string} zone */
  async #load(zone) {
    const map = await this.admin.call("PlayerService/GetMap", { zone }, MAP_PATIENCE_MS);
    this.scene.open(new Level(map), await this.admin.call("AdminService/DescribeZone", { zone }));
    this.#loaded = zone;
  }
}
