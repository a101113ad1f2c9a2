// The server's tick between frames, by this machine's clock. Times are in milliseconds, and ticks have fractions.

/** A heartbeat comes each second. Much later than that, the zone may not be running. */
const FORESIGHT_MS = 1500;
/** A larger error is a stall or a restart, and no jitter. */
const JUMP_MS = 500;
/** The share of an error that is mended at once. A frame can be late and never early, so early ones count for more. */
const GAIN = { early: 0.3, late: 0.05 };

export class Ticker {
  #tick = 0;
  #at = 0;
  #ticksPerMs = 0;
  #foresightMs = FORESIGHT_MS;
  #drawn = -Infinity;

  /** `speed` is 0 in a pause. */
  take(tick: number, tickRate: number, speed: number, now: number): void {
    const [expected, ticksPerMs] = [this.tickAt(now), (tickRate * speed) / 1000];
    const error = tick - expected;
    const isSteady = ticksPerMs === this.#ticksPerMs && Math.abs(error) < JUMP_MS * ticksPerMs;
    this.#tick = isSteady ? expected + error * (error > 0 ? GAIN.early : GAIN.late) : tick;
    if (!isSteady) this.#drawn = Math.min(this.#drawn, tick);
    [this.#at, this.#ticksPerMs, this.#foresightMs] = [now, ticksPerMs, FORESIGHT_MS / Math.min(speed || 1, 1)];
  }

  /** That of a frame which would come now. */
  tickAt(now: number): number {
    return this.#tick + Math.min(now - this.#at, this.#foresightMs) * this.#ticksPerMs;
  }

  /** So much earlier. Jitter never makes it go back. */
  drawnAt(now: number, delayMs: number): number {
    return (this.#drawn = Math.max(this.#drawn, this.tickAt(now) - delayMs * this.#ticksPerMs));
  }
}
