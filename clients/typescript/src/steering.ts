// Turns a direction that is held into intents: one for each change, though not too often, and one now and then to keep going.

import { Refusal } from "../gen/aggrod/v1/player_pb.js";
import { type Result, refused } from "./intents.js";

/** Twenty a second, of the 50 intents that a server allows by default. */
const GAP_MS = 50;
/** Of game time, in which the server walks for twice as long. */
const REPEAT_MS = 1000;
/** After a refusal, so that the player goes on soon after a stun or a reconnection. */
const RETRY_MS = 250;

type Send = (x: number, z: number, isChange: boolean) => Promise<Result>;

export class Steering {
  readonly #send: Send;
  readonly #speedOfZone: () => number;
  #held?: { x: number; z: number };
  /** Of the last change. */
  #result = Promise.resolve(refused(Refusal.TRY_AGAIN));
  /** While a change waits for its turn. Later ones take its place, and share its result. */
  #settle?: (result: Result | Promise<Result>) => void;
  #sentAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(send: Send, speedOfZone: () => number) {
    [this.#send, this.#speedOfZone] = [send, speedOfZone];
  }

  hold(x: number, z: number): Promise<Result> {
    if (x === this.#held?.x && z === this.#held.z) return this.#result;
    // A game that says "no key" in each of its frames must not stop a walk that a click has begun.
    if (!x && !z && !this.#held) return Promise.resolve({ ...refused(Refusal.UNSPECIFIED), accepted: true });
    this.#held = { x, z };
    if (!this.#settle) {
      this.#result = new Promise((resolve) => (this.#settle = resolve));
      const waitMs = this.#sentAt + GAP_MS - performance.now();
      if (waitMs > 0) this.#sendIn(waitMs);
      else this.#sendNow();
    }
    return this.#result;
  }

  /** Sends no more, as something else has taken over. */
  release(): void {
    clearTimeout(this.#timer);
    this.#settle?.(refused(Refusal.TRY_AGAIN));
    this.#held = this.#settle = undefined;
  }

  #sendIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sendNow(), ms);
  }

  #sendNow(): void {
    const [held, settle] = [this.#held, this.#settle];
    if (!held) return;
    clearTimeout(this.#timer);
    [this.#sentAt, this.#settle] = [performance.now(), undefined];
    const result = this.#send(held.x, held.z, settle !== undefined);
    settle?.(result);
    const isWalk = held.x !== 0 || held.z !== 0;
    if (isWalk) this.#sendIn(REPEAT_MS / Math.max(this.#speedOfZone(), 1));
    void result.then(({ accepted, refusal }) => {
      const wasUnheard = [Refusal.TRY_AGAIN, Refusal.RATE_LIMITED, Refusal.PAUSED].includes(refusal);
      if (held === this.#held && !accepted && (isWalk || wasUnheard)) this.#sendIn(RETRY_MS);
    });
  }
}
