// What the page knows of the zone that it shows. Each part of the page listens to it, and none to another.

/** @import { Level } from "./level.js" */
/** @import { Zone } from "./zones.js" */
/** @import * as pb from "./aggrod-client.js" */
import { Role } from "./aggrod-client.js";

/** @typedef {{marker: pb.Marker, kind: pb.MarkerKind, x: number, y: number, z: number, look: number}} Figure */
/**
 * @typedef {object} Topics
 * @property {undefined} zones The list of zones has been read again.
 * @property {undefined} level Another zone, or the same one started again.
 * @property {undefined} content The description has changed.
 * @property {pb.LookResponse} look
 * @property {{isQuiet: boolean}} selection
 * @property {undefined} mind
 * @property {undefined} floor
 * @property {undefined} past The page has gone to a timeline, or back to the live zone.
 * @property {undefined} jump The next look does not follow on from the last.
 * @property {undefined} playhead The timeline's has moved, started or stopped.
 * @property {undefined} breakpoints
 * @property {pb.Point} focus The map should show this point.
 */

/** A walker is carried on along its path for this long after a look. */
const FORESIGHT_SECONDS = 0.6;
/** A correction is spread over about this long, unless it is as far as a teleport. */
const EASING_SECONDS = 0.07;
const TELEPORT_METRES = 8;
/** A director is where its player is, and is drawn beside them so that both can be clicked. */
const ASIDE_METRES = 2;

export class Scene {
  /** @type {Pick<pb.ListZonesResponse, "zones" | "playerClasses" | "nodes">} */
  listing = { zones: [], playerClasses: [], nodes: [] };
  /** @type {pb.GetStatusResponse | undefined} */
  status;
  /**
   * Those that the token is good for, on every node.
   * @type {Map<string, Zone>}
   */
  zones = new Map();
  zone = "";
  /** @type {Level | undefined} */
  level;
  /** @type {Pick<pb.DescribeZoneResponse, "monsters" | "spawns" | "places">} */
  description = { monsters: [], spawns: [], places: [] };
  /** @type {pb.LookResponse | undefined} */
  look;
  /** @type {Map<bigint, Figure>} */
  figures = new Map();
  /**
   * Those who were in the look before the last and have gone, as its happenings may still tell of them.
   * @type {Map<bigint, Figure>}
   */
  departed = new Map();
  /** A timeline is on show, so nothing may be ordered, played or edited. */
  isPast = false;
  /** The server has one recorded fight, and no live zone. */
  isViewer = false;
  /** @type {pb.Breakpoint[]} */
  breakpoints = [];
  floor = 0;
  selected = 0n;
  /** @type {pb.Explanation | undefined} */
  mind;
  /** The viewer's own player, and whom the map keeps in its middle. */
  me = 0n;
  followed = 0n;
  /**
   * Where that player is by their own intents, which is ahead of any look.
   * @type {() => pb.Point | undefined}
   */
  predictMe = () => undefined;
  /** Game time, as it is drawn. */
  seconds = 0;
  /** How far that is ahead of the last look. */
  #aheadMs = 0;
  #looks = 0;
  #lookedAt = 0;
  #drawnAt = 0;
  /** @type {Map<string, ((detail: any) => void)[]>} */
  #listeners = new Map();

  /**
   * @template {keyof Topics} Topic
   * @param {Topic} topic
   * @param {(detail: Topics[Topic]) => void} listener
   */
  on(topic, listener) {
    this.#listeners.set(topic, [...(this.#listeners.get(topic) ?? []), listener]);
  }

  /**
   * @template {keyof Topics} Topic
   * @param {Topic} topic
   * @param {Topics[Topic]} [detail]
   */
  tell(topic, detail) {
    this.#listeners.get(topic)?.forEach((listener) => listener(detail));
  }

  /** @returns {{paused: boolean, speed: number}} */
  get pace() {
    return this.look?.status?.pace ?? { paused: false, speed: 1 };
  }

  /**
   * @param {Level} level
   * @param {pb.DescribeZoneResponse} description
   * @param {boolean} isRestart The same zone keeps its floor, by height, as the new map may have more or fewer.
   */
  open(level, description, isRestart) {
    const height = isRestart ? this.level?.floors[this.floor] : level.map.entry?.y;
    [this.level, this.description, this.look] = [level, description, undefined];
    if (this.followed !== this.me) this.followed = 0n;
    this.floor = level.floorOf(height ?? 0);
    this.figures.clear();
    this.select(0n, isRestart);
    this.tell("level");
    this.tell("content");
  }

  /**
   * @param {pb.LookResponse} look
   * @param {number} now
   */
  apply(look, now) {
    if (look.status?.tick !== this.look?.status?.tick) this.#lookedAt = now;
    this.look = look;
    this.#looks++;
    for (const marker of look.markers) {
      const [figure, kind] = [this.figures.get(marker.id), look.kinds[marker.kind]];
      if (kind.role === Role.DIRECTOR)
        marker.path = [marker.path[0] + ASIDE_METRES, marker.path[1], marker.path[2] - ASIDE_METRES];
      if (figure) Object.assign(figure, { marker, kind, look: this.#looks });
      else
        this.figures.set(marker.id, {
          marker,
          kind,
          x: marker.path[0],
          y: marker.path[1],
          z: marker.path[2],
          look: this.#looks,
        });
    }
    this.departed.clear();
    for (const [id, figure] of this.figures) if (figure.look !== this.#looks) this.departed.set(id, figure);
    for (const id of this.departed.keys()) this.figures.delete(id);
    this.tell("look", look);
  }

  /** @param {number} now */
  advance(now) {
    if (!this.look?.status) return;
    const { paused, speed } = this.pace;
    const ahead = paused ? 0 : Math.min(Math.max(now - this.#lookedAt, 0) / 1000, FORESIGHT_SECONDS) * speed;
    const ease = 1 - Math.exp((this.#drawnAt - now) / 1000 / EASING_SECONDS);
    [this.seconds, this.#drawnAt] = [Number(this.look.status.tick) / this.look.tickRate + ahead, now];
    this.#aheadMs = ahead * 1000;
    for (const figure of this.figures.values()) moveAlong(figure, figure.marker.speed * ahead, ease);
    const me = this.figures.get(this.me);
    if (me && !paused) Object.assign(me, this.predictMe());
  }

  /**
   * In game time, as it is drawn.
   * @param {{remainingMs: number}} timed A mark, cast or status of the last look.
   */
  msLeft({ remainingMs }) {
    return Math.max(remainingMs - this.#aheadMs, 0);
  }

  /**
   * @param {bigint} id
   * @param {boolean} isQuiet The viewer has not asked for it.
   */
  select(id, isQuiet = false) {
    [this.selected, this.mind] = [id, undefined];
    this.tell("selection", { isQuiet });
  }

  /**
   * Selects someone, and brings them into view.
   * @param {bigint} id
   */
  reveal(id) {
    const figure = this.figures.get(id);
    if (!figure) return;
    this.select(id);
    this.tell("focus", figure);
  }

  /** @param {number} floor */
  showFloor(floor) {
    if (floor === this.floor) return;
    this.floor = floor;
    this.tell("floor");
  }

  /** @param {{y: number}} point */
  isOnFloor({ y }) {
    return this.level?.floorOf(y) === this.floor;
  }
}

/**
 * @param {Figure} figure
 * @param {number} metres
 * @param {number} ease
 */
function moveAlong(figure, metres, ease) {
  const { path } = figure.marker;
  let x = path[0],
    y = path[1],
    z = path[2];
  for (let at = 3; at < path.length && metres > 0; at += 3) {
    const dx = path[at] - x,
      dy = path[at + 1] - y,
      dz = path[at + 2] - z;
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
    const share = length > metres ? metres / length : 1;
    x += dx * share;
    y += dy * share;
    z += dz * share;
    metres -= length;
  }
  const share = Math.abs(x - figure.x) + Math.abs(z - figure.z) > TELEPORT_METRES ? 1 : ease;
  figure.x += (x - figure.x) * share;
  figure.y += (y - figure.y) * share;
  figure.z += (z - figure.z) * share;
}
