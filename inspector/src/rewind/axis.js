// The part of a timeline that is in view.

const TICKS_MIN = 10;
/** In seconds. */
const STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600, 86_400];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(tick: number | bigint, tickRate: number) => string} */
export const timeOf = (tick, tickRate) => `${(Number(tick) / tickRate).toFixed(2)} s`;

export class Axis {
  first = 0;
  last = 1;
  from = 0;
  to = 1;
  /** @type {(() => void)[]} */
  listeners = [];

  get span() {
    return this.to - this.from;
  }

  get isWhole() {
    return this.span >= this.last - this.first;
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  reset(first, last) {
    [this.first, this.last] = [first, Math.max(last, first + 1)];
    this.show(first, Infinity);
  }

  /**
   * As nearly as the timeline's ends allow.
   * @param {number} from
   * @param {number} span
   */
  show(from, span) {
    const ticks = clamp(span, TICKS_MIN, this.last - this.first);
    this.from = clamp(from, this.first, this.last - ticks);
    this.to = this.from + ticks;
    this.listeners.forEach((listener) => listener());
  }

  /**
   * @param {number} factor
   * @param {number} tick Stays where it is.
   */
  zoom(factor, tick) {
    const span = Math.max(this.span / factor, TICKS_MIN);
    this.show(tick - clamp(this.shareOf(tick), 0, 1) * span, span);
  }

  /** @param {number} tick */
  bringIntoView(tick) {
    if (tick > this.to) this.show(tick - this.span * 0.1, this.span);
    else if (tick < this.from) this.show(tick - this.span * 0.9, this.span);
  }

  /** @param {number} tick */
  shareOf(tick) {
    return (tick - this.from) / this.span;
  }

  /** @param {number} share */
  tickAt(share) {
    return this.from + clamp(share, 0, 1) * this.span;
  }

  /**
   * Round times to label, in seconds.
   * @param {number} tickRate
   * @param {number} countMax
   */
  marks(tickRate, countMax) {
    const [from, to] = [this.from / tickRate, this.to / tickRate];
    const step = STEPS.find((step) => (to - from) / step <= countMax) ?? to - from;
    const [first, last] = [Math.ceil(from / step), Math.floor(to / step)];
    return Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toFixed(1)));
  }
}
