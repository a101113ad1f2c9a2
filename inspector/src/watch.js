// Keeps the scene current by asking the server, and goes on asking when that fails.

/** @import { Rewind } from "./rewind/rewind.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Travel } from "./travel.js" */
/** @import { Server } from "./server.js" */
import { Code, ConnectError, fetchMap } from "./aggrod-client.js";
import { Level } from "./level.js";
import { accountOf, findAgain, traceOf } from "./restart.js";
import { PATIENCE_MS, isAnswer, messageOf } from "./server.js";
import { complaintOf } from "./token.js";
import { askForToken } from "./ui/login.js";
import { showAbsence, showConnection, toast } from "./ui/notices.js";
import { isInstance, zonesOf } from "./zones.js";

const LOOK_PERIOD_MS = 100;
/** A full zone is looked at less often, so that reading it leaves time for drawing. */
const MS_PER_MARKER = 0.05;
const ZONES_PERIOD_MS = 1000;
const RETRY_MS = 1000;
/** A node that fails to answer for this long is left for another. */
const OUTAGE_MS_MAX = 3000;
const MAP_PATIENCE_MS = 60_000;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Watch {
  #listedAt = -Infinity;
  /** The zone whose level the scene has. */
  #loaded = "";
  #failingSince = Infinity;
  /** The server has said that it is no viewer. */
  #isLive = false;

  /**
   * @param {Server} server
   * @param {Scene} scene
   * @param {Travel} travel
   * @param {Rewind} rewind
   */
  constructor(server, scene, travel, rewind) {
    this.server = server;
    this.scene = scene;
    this.travel = travel;
    this.rewind = rewind;
  }

  /** It ends in a viewer, where nothing changes by itself. */
  async run() {
    while (!this.scene.isViewer) {
      const [start, { token }] = [performance.now(), this.server];
      try {
        if (!document.hidden) await this.#refresh();
        showConnection(undefined);
        await pause(start + Math.max(LOOK_PERIOD_MS, this.scene.figures.size * MS_PER_MARKER) - performance.now());
      } catch (thrown) {
        const error = ConnectError.from(thrown);
        this.#listedAt = -Infinity;
        if (error.code === Code.Unauthenticated || error.code === Code.PermissionDenied) {
          showConnection(undefined);
          // A link may have brought another meanwhile.
          if (token === this.server.token) await askForToken(token && complaintOf(messageOf(error)));
        } else {
          showConnection(messageOf(error));
          this.#failingSince = Math.min(this.#failingSince, performance.now());
          if (performance.now() >= this.#failingSince + OUTAGE_MS_MAX) this.travel.abandonNode();
          await pause(RETRY_MS);
        }
      }
    }
  }

  async #refresh() {
    this.#isLive ||= !(await this.server.workbench.getWorkbench({}, { timeoutMs: PATIENCE_MS })).isViewer;
    if (!this.#isLive) return this.rewind.openViewer();
    if (performance.now() > this.#listedAt + ZONES_PERIOD_MS) await this.#listZones();
    if (this.scene.isPast) return;
    try {
      if (this.#findZone()) await this.#look();
    } catch (error) {
      if (!isAnswer(error)) throw error;
      // The zone may have moved or closed since it was listed, which is no fault of the connection.
      await this.#listZones();
      if (this.#findZone()) throw error;
    }
  }

  /** Whether it runs here. If not, the page says why, and follows it where it can. */
  #findZone() {
    const absence = this.travel.seekZone();
    showAbsence(absence);
    if (absence) this.#loaded = "";
    return !absence;
  }

  async #look() {
    const [{ admin }, { scene }] = [this.server, this];
    const zone = scene.zone;
    if (zone !== this.#loaded) await this.#load(zone);
    if (scene.isPast) return;
    const last = scene.look;
    const look = await admin.look({ zone, sinceTick: last?.status?.tick });
    const hasNewContent = last !== undefined && last.contentHash !== look.contentHash;
    // Or the status, with its older hash, would seem to have content waiting.
    if (hasNewContent) await this.#listZones();
    if (last && last.status?.epoch !== look.status?.epoch) return this.#restart(zone, hasNewContent);
    if (hasNewContent) {
      scene.description = await admin.describeZone({ zone });
      scene.tell("content");
      toast("New content is in. A monster in a fight takes it when that ends.");
    }
    if (scene.isPast) return;
    scene.apply(look, performance.now());
    const id = scene.selected;
    if (!scene.figures.has(id)) return scene.tell("mind");
    const { monsters } = await admin.explainMonsters({ zone, query: `${id}`, withOutlines: true });
    if (id !== scene.selected || scene.isPast) return;
    scene.mind = monsters[0] ?? scene.mind;
    scene.tell("mind");
  }

  /** A token may be good for one zone only, which the status knows. */
  async #listZones() {
    const { server, scene } = this;
    const status = await server.admin.getStatus({});
    const listing = await server.players.listZones({});
    [scene.listing, scene.status, scene.zones] = [listing, status, zonesOf(status, listing)];
    [this.#listedAt, this.#failingSince] = [performance.now(), Infinity];
    if (!scene.zones.has(scene.zone) && !isInstance(scene.zone)) {
      if (scene.zone && scene.zones.size) toast(`There is no zone ${scene.zone} here for you, so this is another`);
      history.replaceState(null, "", location.pathname);
      const all = [...scene.zones.values()];
      // With a token for one zone there is no choice, wherever it runs.
      const choices = all.filter((zone) => zone.address === status.address || all.length === 1);
      scene.zone = choices.sort((a, b) => b.players - a.players)[0]?.id ?? "";
    }
    scene.tell("zones");
  }

  /** @param {string} zone */
  async #load(zone, isRestart = false) {
    const map = await fetchMap(this.server.players, { zone }, { timeoutMs: MAP_PATIENCE_MS });
    this.scene.open(new Level(map), await this.server.admin.describeZone({ zone }), isRestart);
    this.#loaded = zone;
  }

  /**
   * @param {string} zone
   * @param {boolean} hasNewContent
   */
  async #restart(zone, hasNewContent) {
    const [{ admin }, { scene }] = [this.server, this];
    const trace = traceOf(scene);
    await this.#load(zone, true);
    scene.apply(await admin.look({ zone }), performance.now());
    const id = trace && (await findAgain(trace, scene, admin));
    if (id && !scene.selected) {
      scene.select(id, true);
      if (trace.isFollowed) scene.followed = id;
    }
    toast(accountOf(hasNewContent, trace, Boolean(id)));
  }
}
