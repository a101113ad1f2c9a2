// Shows the player where their intents will have taken them. `tick` is always the ticker's, and `now` is in milliseconds.

import type { Entity } from "../gen/aggrod/v1/entity_pb.js";
import { isHeld } from "./body.js";
import { type Point, along, distance } from "./geometry.js";
import type { Result } from "./intents.js";
import type { World } from "./world.js";

/** These two are the server's. */
const STEER_SECONDS = 2;
const FACTOR = { least: 0.05, most: 10 };
const LEAD_SECONDS_MAX = 1;
/** A correction is spread over about this long, unless it is as far as a teleport. */
const EASING_MS = 100;
const TELEPORT_METRES = 4;

/** A direction of no length is a stop. */
export type Way = { to: Point } | { x: number; z: number };
type Guess = { way: Way; tick: number };

function factorOf(me: Entity): number {
  if (!me.hp || me.statuses.some(({ effect }) => effect === "root")) return 0;
  const paces = me.statuses.filter(({ effect }) => effect === "slow" || effect === "haste");
  const product = paces.reduce((all, { factor = 1 }) => all * factor, 1);
  return Math.min(Math.max(product, FACTOR.least), FACTOR.most);
}

function walked(from: Point, way: Way, speed: number, seconds: number): Point {
  if ("to" in way) return along([from, way.to], speed * seconds).point;
  const metres = (speed * Math.min(seconds, STEER_SECONDS)) / Math.max(Math.hypot(way.x, way.z), 1);
  return { x: from.x + way.x * metres, y: from.y, z: from.z + way.z * metres };
}

export class Prediction {
  readonly #world: World;
  /** The walks and stops that have no result yet, oldest first. */
  #guesses: Guess[] = [];
  /** The ticks from sending an intent to its start. The player is shown so far ahead on the server's own route. */
  #lead = 0;
  #error: Point = { x: 0, y: 0, z: 0 };
  #errorAt = 0;

  constructor(world: World) {
    this.#world = world;
  }

  /** Gives what to call with its result. */
  add(way: Way, tick: number): (result: Result) => void {
    const guess = { way, tick };
    this.#guesses.push(guess);
    return (result) => {
      this.#guesses = this.#guesses.filter((other) => other !== guess);
      const { snapshot, pace } = this.#world;
      const most = LEAD_SECONDS_MAX * (snapshot?.tickRate ?? 0) * pace.speed;
      if (result.accepted) this.#lead = Math.min(Math.max(Number(result.tick) - tick, 0), most);
    };
  }

  /** For when ticks are counted anew. */
  forget(): void {
    [this.#guesses, this.#lead] = [[], 0];
  }

  positionAt(tick: number, now: number): Point | undefined {
    const point = this.#guessAt(tick);
    const [{ x, y, z }, share] = [this.#error, Math.exp((this.#errorAt - now) / EASING_MS)];
    return point && { x: point.x + x * share, y: point.y + y * share, z: point.z + z * share };
  }

  /** After news from the server, goes on from where the player was shown before it. */
  easeFrom(shown: Point | undefined, tick: number, now: number): void {
    const point = this.#guessAt(tick);
    const isNear = shown && point && distance(shown, point) < TELEPORT_METRES;
    this.#error = isNear ? { x: shown.x - point.x, y: shown.y - point.y, z: shown.z - point.z } : { x: 0, y: 0, z: 0 };
    this.#errorAt = now;
  }

  #guessAt(tick: number): Point | undefined {
    const { me, snapshot, pace } = this.#world;
    if (!me || !snapshot) return undefined;
    if (pace.paused) return this.#world.positionAt(me.id, tick);
    const [guesses, speed] = [isHeld(me) ? [] : this.#guesses, snapshot.speed * factorOf(me)];
    let point = this.#world.positionAt(me.id, (guesses[0]?.tick ?? tick) + this.#lead);
    for (const [at, guess] of guesses.entries()) {
      const ticks = Math.max((guesses[at + 1]?.tick ?? tick) - guess.tick, 0);
      point &&= walked(point, guess.way, speed, ticks / snapshot.tickRate);
    }
    return point;
  }
}
