// Orders to the zone that is shown, through the admin service.

/** @import { Scene } from "./scene.js" */
/** @import { Client } from "./wire/grpc.js" */
/** @import { Calls } from "./wire/protocol.js" */
import { toast } from "./ui/notices.js";
import { asCallError } from "./wire/grpc.js";

export class Control {
  /**
   * @param {Client} admin
   * @param {Scene} scene
   */
  constructor(admin, scene) {
    this.admin = admin;
    this.scene = scene;
  }

  /**
   * Says so if it fails.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Partial<Calls[Name][0]>} request
   */
  async call(name, request) {
    try {
      return await this.admin.call(name, { ...request, zone: this.scene.zone });
    } catch (error) {
      toast(asCallError(error).message);
      return undefined;
    }
  }

  /**
   * An order takes effect at the next tick, so a paused zone is given one.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Partial<Calls[Name][0]>} request
   */
  async order(name, request) {
    if ((await this.call(name, request)) && this.scene.pace.paused) await this.call("AdminService/Step", {});
  }
}
