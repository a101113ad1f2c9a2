// Keeps one entity as the server would describe it at the latest frame.

import { clone, create } from "@bufbuild/protobuf";

import {
  CastSchema,
  type Entity,
  EntitySchema,
  FacingSchema,
  type Resource,
  Role,
  Vec3Schema,
} from "../gen/aggrod/v1/entity_pb.js";
import type { Event, Swung } from "../gen/aggrod/v1/event_pb.js";
import { type Point, bearing } from "./geometry.js";
import { Track } from "./track.js";

const IDLE = "00_idle";
const HOLDS = ["stun", "sleep", "fear"];

export const isHeld = ({ statuses }: Entity): boolean => statuses.some(({ effect }) => HOLDS.includes(effect));
const isStunned = ({ statuses }: Entity): boolean => statuses.some(({ effect }) => effect === "stun");
const less = (ms: number, by: number): number => Math.max(ms - by, 0);

function regained(resource: Resource, ms: number): Resource {
  const value = Math.min(Math.max(resource.value + (resource.regen * ms) / 1000, 0), resource.maximum);
  return { ...resource, value };
}

/** In the place of the one with its id, or else last. */
function put<Item extends { id: string }>(items: Item[], item: Item): void {
  const at = items.findIndex(({ id }) => id === item.id);
  items[at < 0 ? items.length : at] = item;
}

export class Body {
  readonly entity: Entity;
  readonly track: Track;
  /** The animation of its death or its stun. */
  #heldMotion: string;
  #swing?: { swung?: Swung; motion: string; ageMs: number; lengthMs: number };
  /** Whom a player has just turned to. */
  #struck = 0n;

  /** One that appears again keeps its past, or it would jump on the screen. */
  constructor(appeared: Entity, tick: bigint, earlier?: Body) {
    const { motion, cast, route, position } = (this.entity = clone(EntitySchema, appeared));
    this.track = earlier?.track ?? new Track();
    if (route) this.track.walk(route);
    else if (position) this.track.stand(tick, position);
    this.#heldMotion = motion;
    // Nothing tells how long the recovery of a swing that began out of view takes.
    if (motion !== (route?.motion ?? IDLE) && !isStunned(appeared)) {
      const known = earlier && earlier.#swing;
      this.#swing = known?.motion === motion ? known : { motion, ageMs: 0, lengthMs: cast?.remainingMs || 1 };
    }
  }

  age(ms: number): void {
    const { entity } = this;
    entity.fadeInMs = less(entity.fadeInMs, ms);
    for (const status of entity.statuses) status.remainingMs = less(status.remainingMs, ms);
    entity.resources = entity.resources.map((resource) => regained(resource, ms));
    if (entity.facing) entity.facing.holdMs = less(entity.facing.holdMs, ms);
    if (entity.cast) entity.cast.remainingMs = less(entity.cast.remainingMs, ms);
    if (this.#swing) this.#swing.ageMs += ms;
  }

  /** `ageMs` is how long before the frame it has happened. */
  apply({ kind, tick, turned, resource }: Event, ageMs: number): void {
    const { entity } = this;
    if (turned) entity.facing = { ...turned, holdMs: less(turned.holdMs, ageMs) };
    if (resource) put(entity.resources, regained(resource, ageMs));
    switch (kind.case) {
      case "moved":
        this.track.walk((entity.route = kind.value));
        break;
      case "stopped":
        entity.route = undefined;
        if (kind.value.position) this.track.stand(tick, kind.value.position);
        break;
      case "stance":
        entity.stance = kind.value;
        break;
      case "swung": {
        const { motion, windUpMs, recoveryMs, targetId } = kind.value;
        this.#swing = { swung: kind.value, motion, ageMs, lengthMs: windUpMs + recoveryMs };
        this.#struck = targetId;
        break;
      }
      case "interrupted":
        this.#swing = entity.cast = undefined;
        break;
      case "hit":
      case "healed":
        entity.hp = kind.value.hp;
        break;
      case "statusGained": {
        const { status, motion } = kind.value;
        if (status) put(entity.statuses, { ...status, remainingMs: less(status.remainingMs, ageMs) });
        this.#heldMotion = motion || this.#heldMotion;
        break;
      }
      case "statusLost":
        entity.statuses = entity.statuses.filter(({ id }) => id !== kind.value.statusId);
        break;
      case "died":
        [entity.hp, this.#heldMotion] = [0, kind.value.motion];
        this.#swing = entity.cast = undefined;
        break;
    }
  }

  /** Works out what no event tells, once those of a frame are applied. */
  settle(tick: number, tickRate: number, locate: (id: bigint) => Point | undefined): void {
    const { entity } = this;
    const { point, next } = this.track.at(tick, tickRate);
    entity.position = create(Vec3Schema, point);
    this.#face(point, next, locate);
    if (!next) entity.route = undefined;
    this.#settleSwing();
    const isDown = !entity.hp || isStunned(entity);
    entity.motion = isDown ? this.#heldMotion : (this.#swing?.motion ?? entity.route?.motion ?? IDLE);
  }

  #face(point: Point, next: Point | undefined, locate: (id: bigint) => Point | undefined): void {
    const { entity } = this;
    const targetId = entity.role === Role.PLAYER ? this.#struck : (entity.stance?.targetId ?? 0n);
    this.#struck = 0n;
    if (entity.turnRate !== undefined || entity.facing?.holdMs) return;
    const ahead = next ?? (isHeld(entity) ? undefined : locate(targetId));
    const cameFrom = entity.route?.points.at(-2);
    const degrees = (ahead && bearing(point, ahead)) ?? (cameFrom && bearing(cameFrom, point));
    if (degrees !== undefined) entity.facing = create(FacingSchema, { degrees });
  }

  #settleSwing(): void {
    const [{ entity }, swing] = [this, this.#swing];
    if (swing?.swung) {
      const { skill, targetId, interruptible, windUpMs, channelMs } = swing.swung;
      const channel = swing.ageMs >= windUpMs;
      const [lengthMs, endMs] = channel ? [channelMs, windUpMs + channelMs] : [windUpMs, windUpMs];
      const remainingMs = less(endMs, swing.ageMs);
      entity.cast = create(CastSchema, { skill, targetId, interruptible, channel, lengthMs, remainingMs });
    }
    if (!entity.cast?.remainingMs) entity.cast = undefined;
    if (swing && swing.ageMs >= swing.lengthMs) this.#swing = undefined;
  }
}
