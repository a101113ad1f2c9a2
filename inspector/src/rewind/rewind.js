// Keeps the scene at one tick of a timeline, as Watch keeps it at the present.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Server } from "../server.js" */
import { Code, ConnectError } from "../aggrod-client.js";
import { Level } from "../level.js";
import { messageOf } from "../server.js";
import { toast } from "../ui/notices.js";

const PLAY_PERIOD_MS = 50;
/** Playing waits for a slow server, so that it skips no more than this at the usual speed. */
const LEAD_SECONDS_MAX = 0.5;
/** Such a level stays in view whole, with whoever attacks from afar. */
const SMALL_LEVEL_METRES = 40;

export class Rewind {
  /** @type {pb.OpenTimelineResponse | undefined} */
  opened;
  first = 0;
  last = 0;
  tickRate = 1;
  speed = 1;
  /** The tick that is wanted. While playing, it has a fraction. */
  #playhead = 0;
  /** What the last request was for. */
  #asked = { tick: -1, id: 0n };
  /** The playhead has been moved by hand since then. */
  #hasJumped = false;
  /** @type {Promise<void> | undefined} */
  #catchingUp;
  #isOpening = false;
  #timer = 0;
  /** @type {Promise<unknown>} */
  #lastRecall = Promise.resolve();
  /** @type {pb.LookResponse | undefined} */
  #liveLook;

  /**
   * @param {Server} server
   * @param {Scene} scene
   */
  constructor(server, scene) {
    this.server = server;
    this.scene = scene;
    scene.on("selection", () => {
      // The panel has dropped its mind, even if the same monster was picked again.
      this.#asked.id = -1n;
      this.#catchUp();
    });
    scene.on("zones", () => this.opened?.zone !== scene.zone && this.close());
    scene.on("level", () => {
      this.#liveLook = undefined;
      this.close();
    });
  }

  get tick() {
    return Math.floor(this.#playhead);
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** Opens a viewer's one fight. */
  async openViewer() {
    const [{ scene }, opened] = [this, await this.server.workbench.openTimeline({})];
    if (!opened.map || !opened.description) throw new ConnectError("the timeline has no map", Code.Internal);
    [scene.isViewer, scene.zone] = [true, opened.zone];
    this.#enter(opened);
    const level = new Level(opened.map);
    scene.open(level, opened.description, false);
    scene.select(opened.busiestId);
    await this.seek(Number(opened.openingTick));
    const { left, top, right, bottom } = level.bounds;
    const isSmall = level.floors.length === 1 && Math.max(right - left, bottom - top) <= SMALL_LEVEL_METRES;
    if (!isSmall) scene.reveal(opened.busiestId);
  }

  /** Takes a copy of the live zone's past, and says so if there is none. Gives whether it is on show. */
  async openLive() {
    const { scene } = this;
    const { zone, level } = scene;
    if (this.opened || this.#isOpening || !scene.look) return false;
    this.#isOpening = true;
    try {
      const opened = await this.server.workbench.openTimeline({ zone });
      if (zone !== scene.zone || level !== scene.level) return false;
      this.#liveLook = scene.look;
      this.#enter(opened);
      this.seek(Number(opened.openingTick));
      return true;
    } catch (error) {
      toast(messageOf(error));
      return false;
    } finally {
      this.#isOpening = false;
    }
  }

  /** Back to live. */
  close() {
    const { scene } = this;
    if (!this.opened || scene.isViewer) return;
    this.pause();
    [this.opened, scene.isPast] = [undefined, false];
    scene.tell("jump");
    scene.tell("past");
    // Watch goes on from this look, and so notices a restart or new content that has come meanwhile.
    if (this.#liveLook) scene.apply({ ...this.#liveLook, happenings: [], pausedBy: undefined }, performance.now());
    if (!scene.figures.has(scene.selected)) scene.select(0n, true);
  }

  /**
   * Of many calls in quick succession, only the last may reach the server.
   * @param {number} tick
   */
  seek(tick) {
    this.#hasJumped = true;
    return this.#moveTo(Math.round(tick));
  }

  /** @param {number} ticks */
  step(ticks) {
    this.pause();
    return ticks < 0 ? this.seek(this.tick + ticks) : this.#moveTo(this.tick + ticks);
  }

  /** At the end, it starts again. */
  play() {
    if (this.isPlaying || !this.opened) return;
    if (this.tick >= this.last) this.seek(this.first);
    let before = performance.now();
    this.#timer = setInterval(() => {
      const [now, ticksPerSecond] = [performance.now(), this.tickRate * this.speed];
      const furthest = Math.max(this.#asked.tick + 1 + LEAD_SECONDS_MAX * ticksPerSecond, this.#playhead);
      this.#moveTo(Math.min(this.#playhead + ((now - before) / 1000) * ticksPerSecond, furthest));
      before = now;
    }, PLAY_PERIOD_MS);
    this.scene.tell("playhead");
  }

  pause() {
    if (!this.isPlaying) return;
    clearInterval(this.#timer);
    this.#timer = 0;
    if (!this.#hasJumped) this.#playhead = this.#asked.tick;
    this.scene.tell("playhead");
  }

  /**
   * Waits for any other, as the server has one copy of the zone to move about.
   * @param {{tick: bigint, entityId: bigint, sinceTick?: bigint, breakpoints?: pb.Breakpoint[]}} request
   */
  recall(request) {
    const timeline = this.opened?.timeline;
    const answer = this.#lastRecall.then(() => this.server.workbench.recall({ timeline, ...request }));
    this.#lastRecall = answer.catch(() => {});
    return answer;
  }

  /** @param {pb.OpenTimelineResponse} opened */
  #enter(opened) {
    [this.opened, this.tickRate] = [opened, opened.tickRate];
    [this.first, this.last] = [Number(opened.firstTick), Number(opened.lastTick)];
    this.#playhead = Number(opened.openingTick);
    [this.#hasJumped, this.scene.isPast] = [true, true];
    this.scene.tell("past");
  }

  /** @param {number} tick */
  #moveTo(tick) {
    this.#playhead = Math.min(Math.max(tick, this.first), this.last);
    this.scene.tell("playhead");
    return this.#catchUp();
  }

  get #isBehind() {
    return this.#hasJumped || this.tick !== this.#asked.tick || this.scene.selected !== this.#asked.id;
  }

  /** Resolves when the scene shows the playhead. */
  #catchUp() {
    return (this.#catchingUp ??= Promise.resolve().then(() => this.#askWhileBehind()));
  }

  async #askWhileBehind() {
    try {
      while (this.opened && this.#isBehind) await this.#showPlayhead();
      if (this.tick >= this.last) this.pause();
    } catch (error) {
      this.pause();
      // What was asked for is not on show, so the next request cannot go on from it.
      this.#hasJumped = true;
      toast(messageOf(error));
      if (ConnectError.from(error).code === Code.NotFound) this.close();
    } finally {
      this.#catchingUp = undefined;
    }
  }

  async #showPlayhead() {
    const [{ scene, opened, tick }, isJump, since] = [this, this.#hasJumped, this.#asked.tick];
    const id = scene.selected;
    [this.#asked, this.#hasJumped] = [{ tick, id }, false];
    const { look, mind } = await this.recall({
      tick: BigInt(tick),
      entityId: id,
      sinceTick: isJump ? undefined : BigInt(since),
      breakpoints: this.isPlaying ? scene.breakpoints : [],
    });
    if (opened !== this.opened || !look) return;
    if (look.pausedBy && !this.#hasJumped) {
      this.#asked.tick = this.#playhead = Number(look.status?.tick);
      this.pause();
      scene.tell("playhead");
    }
    if (isJump) scene.tell("jump");
    // For another monster at the same tick, only the mind is new.
    if (isJump || tick !== since) scene.apply(look, performance.now());
    if (id !== scene.selected) return;
    scene.mind = mind;
    scene.tell("mind");
  }
}
