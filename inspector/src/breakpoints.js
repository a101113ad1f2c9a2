// Keeps the scene's breakpoints. A live zone holds its own; those of a timeline are only the page's.

/** @import * as pb from "./aggrod-client.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Server } from "./server.js" */
import { messageOf } from "./server.js";
import { toast } from "./ui/notices.js";

const BREAKPOINTS_MAX = 64;
/** The first look after an answer may have been taken before it. */
const LOOKS_TO_CONFIRM = 2;

export class Breakpoints {
  /** Changes go one at a time, as two calls could overtake each other. */
  #lastChange = Promise.resolve();
  /** Until looks show what has been asked for, theirs are not taken. */
  #looksLeft = 0;

  /**
   * @param {Server} server
   * @param {Scene} scene
   */
  constructor(server, scene) {
    this.server = server;
    this.scene = scene;
    scene.on("look", ({ breakpoints }) => {
      if (!scene.isPast && --this.#looksLeft <= 0) this.#show(breakpoints);
    });
  }

  /** @param {pb.Breakpoint[]} breakpoints */
  set(breakpoints) {
    const { zone, isPast } = this.scene;
    if (breakpoints.length > BREAKPOINTS_MAX) return toast(`There can be at most ${BREAKPOINTS_MAX} breakpoints`);
    this.#show(breakpoints);
    if (isPast) return;
    this.#looksLeft = Infinity;
    const change = (this.#lastChange = this.#lastChange.then(async () => {
      await this.server.workbench.setBreakpoints({ zone, breakpoints }).catch((error) => toast(messageOf(error)));
      if (change === this.#lastChange) this.#looksLeft = LOOKS_TO_CONFIRM;
    }));
  }

  /** @param {pb.Breakpoint[]} breakpoints */
  #show(breakpoints) {
    this.scene.breakpoints = breakpoints;
    this.scene.tell("breakpoints");
  }
}
