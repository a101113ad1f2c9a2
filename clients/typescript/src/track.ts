// Where an entity has been lately, and where it is going.

import type { Route } from "../gen/aggrod/v1/entity_pb.js";
import { type Point, along } from "./geometry.js";

/** More than a second's worth for one who steers as often as a client may. */
const LEGS_MAX = 32;

/** From a tick on. One who stands has a single point. */
type Leg = { from: number; points: readonly Point[]; speed: number };

export class Track {
  #legs: Leg[] = [];

  walk({ startTick, points, speed }: Route): void {
    if (points.length) this.#add({ from: Number(startTick), points, speed });
  }

  stand(tick: bigint, point: Point): void {
    this.#add({ from: Number(tick), points: [point], speed: 0 });
  }

  at(tick: number, tickRate: number): { point: Point; next?: Point } {
    let at = this.#legs.length - 1;
    while (at > 0 && this.#legs[at].from > tick) at--;
    const leg = this.#legs[at];
    return leg ? along(leg.points, (leg.speed * (tick - leg.from)) / tickRate) : { point: { x: 0, y: 0, z: 0 } };
  }

  /** It replaces any that starts no sooner, as events may repeat what an `appeared` has told. */
  #add(leg: Leg): void {
    this.#legs = [...this.#legs.filter(({ from }) => from < leg.from).slice(1 - LEGS_MAX), leg];
  }
}
