// Orders to the zone that is shown, through the admin service.

/** @import { AdminCalls } from "./aggrod-client.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Server } from "./server.js" */
import { messageOf } from "./server.js";
import { toast } from "./ui/notices.js";

/** @typedef {(admin: AdminCalls, zone: string) => Promise<unknown>} Call */
/** @typedef {{paused: boolean, speed: number}} Pace */

/** The first look after an answer may have been taken before it. */
const LOOKS_TO_CONFIRM = 2;

export class Control {
  /**
   * The pace that has been asked for, until looks show it.
   * @type {{zone: string, pace: Pace, looksLeft: number} | undefined}
   */
  #asked;
  /** Changes of pace go one at a time, as two calls could overtake each other. */
  #lastChange = Promise.resolve(true);

  /**
   * @param {Server} server
   * @param {Scene} scene
   */
  constructor(server, scene) {
    this.server = server;
    this.scene = scene;
    scene.on("look", () => {
      if (this.#asked && --this.#asked.looksLeft === 0) this.#asked = undefined;
    });
  }

  /** As it will be once the server has taken what was asked for. */
  get pace() {
    return this.#asked?.zone === this.scene.zone ? this.#asked.pace : this.scene.pace;
  }

  /**
   * Says so if it fails, and gives whether it has worked.
   * @param {Call} call
   */
  async call(call, zone = this.scene.zone) {
    if (this.scene.isPast) {
      toast(this.scene.isViewer ? "A recorded fight takes no orders" : "The past takes no orders. Go back to live.");
      return false;
    }
    try {
      await call(this.server.admin, zone);
      return true;
    } catch (error) {
      toast(messageOf(error));
      return false;
    }
  }

  /**
   * An order takes effect at the next tick, so a paused zone is given one.
   * @param {Call} call
   */
  async order(call) {
    if ((await this.call(call)) && this.pace.paused) await this.step();
  }

  /** @param {Partial<Pace>} change */
  setPace(change) {
    const pace = { paused: this.pace.paused, speed: this.pace.speed, ...change };
    return this.#changePace(pace, (admin, zone) => admin.setPace({ zone, pace }));
  }

  step() {
    return this.#changePace({ paused: true, speed: this.pace.speed }, (admin, zone) => admin.step({ zone }));
  }

  /**
   * @param {Pace} pace What the call leads to.
   * @param {Call} call
   */
  async #changePace(pace, call) {
    const asked = (this.#asked = { zone: this.scene.zone, pace, looksLeft: Infinity });
    this.#lastChange = this.#lastChange.then(() => this.call(call, asked.zone));
    if (await this.#lastChange) asked.looksLeft = LOOKS_TO_CONFIRM;
    else if (this.#asked === asked) this.#asked = undefined;
  }
}
