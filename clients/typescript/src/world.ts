import { clone, create } from "@bufbuild/protobuf";

import { type Clock, type Entity, type Mark, MarkSchema } from "../gen/aggrod/v1/entity_pb.js";
import {
  type Frame,
  type OwnStanding,
  type Pace,
  PaceSchema,
  type Snapshot,
  type ThreatMeter,
} from "../gen/aggrod/v1/player_pb.js";
import { Body } from "./body.js";
import type { Point } from "./geometry.js";

/** What is in view, rebuilt from frames. Everything in it, times left too, is as of the latest. */
export class World {
  snapshot?: Snapshot;
  tick = 0n;
  epoch = 0n;
  pace: Pace = create(PaceSchema, { speed: 1 });
  readonly entities = new Map<bigint, Entity>();
  readonly marks = new Map<bigint, Mark>();
  /** Whether each is open. */
  readonly doors = new Map<string, boolean>();
  clock?: Clock;
  threat?: ThreatMeter;
  standing?: OwnStanding;
  readonly #bodies = new Map<bigint, Body>();

  /** The player's present life. */
  get me(): Entity | undefined {
    return this.entities.get(this.snapshot?.entityId ?? 0n);
  }

  /** At a tick of about the last second, or a coming one if nothing changes. It may have a fraction. */
  positionAt(id: bigint, tick: number): Point | undefined {
    return this.#bodies.get(id)?.track.at(tick, this.snapshot?.tickRate ?? 1).point;
  }

  /** Gives the subject of each event, which may have been removed since. The frame is left as it is. */
  apply(frame: Frame): (Entity | undefined)[] {
    if (frame.snapshot) this.#forget(frame.snapshot, frame.tick);
    this.pace = frame.pace ?? create(PaceSchema, { speed: 1 });
    const tickRate = this.snapshot?.tickRate;
    if (!tickRate) return [];
    // Whole milliseconds from tick 0, so that no rounding adds up.
    const msAt = (tick: bigint): number => Math.floor((Number(tick) * 1000) / tickRate);
    this.#age(Math.max(msAt(frame.tick) - msAt(this.tick), 0));
    [this.tick, this.epoch] = [frame.tick, frame.epoch];

    const subjects = frame.events.map((event) => {
      const { entityId, kind } = event;
      if (kind.case === "appeared") {
        const body = new Body(kind.value, frame.tick, this.#bodies.get(entityId));
        this.#bodies.set(entityId, body);
        this.entities.set(entityId, body.entity);
      }
      const body = this.#bodies.get(entityId);
      body?.apply(event, msAt(frame.tick) - msAt(event.tick));
      if (kind.case === "removed") [this.#bodies, this.entities].forEach((map) => map.delete(entityId));
      return body?.entity;
    });
    const tick = Number(frame.tick);
    for (const body of this.#bodies.values()) body.settle(tick, tickRate, (id) => this.positionAt(id, tick));

    for (const { id, open } of frame.doors) this.doors.set(id, open);
    this.#takeMarks(frame);
    if (frame.clock) this.clock = { ...frame.clock };
    if (frame.threat) this.threat = frame.threat.monsterId ? frame.threat : undefined;
    this.standing = frame.standing ?? this.standing;
    return subjects;
  }

  #forget(snapshot: Snapshot, tick: bigint): void {
    [this.snapshot, this.tick] = [snapshot, tick];
    for (const map of [this.#bodies, this.entities, this.marks, this.doors]) map.clear();
    this.clock = this.threat = this.standing = undefined;
  }

  #age(ms: number): void {
    for (const body of this.#bodies.values()) body.age(ms);
    for (const mark of this.marks.values()) mark.remainingMs -= ms;
    const { clock } = this;
    if (!clock?.dayLengthMs) return;
    const hours = clock.hour + (24 * ms) / clock.dayLengthMs;
    [clock.day, clock.hour] = [clock.day + BigInt(Math.floor(hours / 24)), hours % 24];
  }

  #takeMarks({ marks, marksGone }: Frame): void {
    for (const mark of marks) this.marks.set(mark.id, clone(MarkSchema, mark));
    for (const id of marksGone) this.marks.delete(id);
    for (const { id, remainingMs, shape, carrierId } of this.marks.values()) {
      if (remainingMs <= 0) this.marks.delete(id);
      const carrier = this.entities.get(carrierId);
      if (!shape || !carrier) continue;
      shape.origin = carrier.position;
      if (carrier.facing && ["cone", "line"].includes(shape.kind)) shape.facing = carrier.facing.degrees;
    }
  }
}
