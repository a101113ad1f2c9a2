// Orders to the zone that is shown, through the admin service.

/** @import { AdminCalls } from "./aggrod-client.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Server } from "./server.js" */
import { messageOf } from "./server.js";
import { toast } from "./ui/notices.js";

/** @typedef {(admin: AdminCalls, zone: string) => Promise<unknown>} Call */

export class Control {
  /**
   * @param {Server} server
   * @param {Scene} scene
   */
  constructor(server, scene) {
    this.server = server;
    this.scene = scene;
  }

  /**
   * Says so if it fails, and gives whether it has worked.
   * @param {Call} call
   */
  async call(call) {
    try {
      await call(this.server.admin, this.scene.zone);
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
    if ((await this.call(call)) && this.scene.pace.paused) await this.step();
  }

  step() {
    return this.call((admin, zone) => admin.step({ zone }));
  }
}
