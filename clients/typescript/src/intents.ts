// Sends intents and acknowledgements on one stream, in order, and matches results to them.

import { type Frame, type Intent, Refusal } from "../gen/aggrod/v1/player_pb.js";

const PER_MESSAGE_MAX = 64;
const WAITING_MAX = 256;
const ACK_PERIOD_MS = 400;

export interface Result {
  accepted: boolean;
  refusal: Refusal;
  /** In which the zone ruled on it, or 0 if it did not. */
  tick: bigint;
  /** The stream has ended first, so the zone may have obeyed it or not. The refusal is then `TRY_AGAIN`. */
  lost: boolean;
}

export const refused = (refusal: Refusal): Result => ({ accepted: false, refusal, tick: 0n, lost: false });
const lost = (): Result => ({ ...refused(Refusal.TRY_AGAIN), lost: true });

type Send = (intents: Intent[], ackTick: bigint) => Promise<void>;

export class Intents {
  readonly #send: Send;
  /** By sequence. */
  readonly #waiting = new Map<number, (result: Result) => void>();
  #unsent: Intent[] = [];
  #sequence = 0;
  #tick = 0n;
  #sentAt = -Infinity;
  #isSending = false;

  /** `send` must not fail. */
  constructor(send: Send) {
    this.#send = send;
  }

  /** `settle` is called once, unless this is a `leave`. */
  add(intent: Intent, settle?: (result: Result) => void): void {
    if (settle && Math.max(this.#waiting.size, this.#unsent.length) >= WAITING_MAX) {
      return settle(refused(Refusal.RATE_LIMITED));
    }
    intent.sequence = this.#sequence = (this.#sequence + 1) >>> 0;
    if (settle) this.#waiting.set(intent.sequence, settle);
    this.#unsent.push(intent);
    void this.#flush();
  }

  /** Frames drive the acknowledgements, as a hidden tab's timers are too slow for that. */
  take(frame: Frame): void {
    this.#tick = frame.tick;
    for (const { sequence, refusal, tick } of frame.results) {
      this.#settle(sequence, { accepted: refusal === Refusal.UNSPECIFIED, refusal, tick, lost: false });
    }
    if (performance.now() - this.#sentAt > ACK_PERIOD_MS) void this.#flush();
  }

  end(): void {
    this.#unsent = [];
    for (const sequence of this.#waiting.keys()) this.#settle(sequence, lost());
  }

  #settle(sequence: number, result: Result): void {
    const settle = this.#waiting.get(sequence);
    this.#waiting.delete(sequence);
    settle?.(result);
  }

  /** One message at a time, since two calls over gRPC-Web could overtake each other. */
  async #flush(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    // What is asked for in one go then goes in one message.
    await Promise.resolve();
    do {
      this.#sentAt = performance.now();
      await this.#send(this.#unsent.splice(0, PER_MESSAGE_MAX), this.#tick);
    } while (this.#unsent.length);
    this.#isSending = false;
  }
}
