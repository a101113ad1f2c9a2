// What the viewer's own player is swinging or casting, by its stream, which is ahead of any look.

/** @import * as pb from "./aggrod-client.js" */

const BASIC_ATTACK = "attack";
const NO_SWING = { skill: "", landsAt: 0, endsAt: 0 };

export class Casting {
  /** @type {(message: string) => void} */
  onInterrupt = () => {};
  /** Ticks: `landsAt` ends the wind-up and any channel, and `endsAt` the recovery. */
  #swing = NO_SWING;
  /** Skills that have been asked for, and have no answer yet. */
  #asked = 0;
  #client;

  /** @param {pb.Client} client */
  constructor(client) {
    this.#client = client;
    // A server that has restarted counts its ticks afresh.
    client.on("retry", () => (this.#swing = NO_SWING));
    client.on("frame", (frame) => this.#take(frame));
  }

  /**
   * Whether a step or a stop would cut something short.
   * @param {bigint} tick
   */
  needsStillness(tick) {
    return this.#asked > 0 || Number(tick) < this.#swing.landsAt;
  }

  /**
   * Whether a basic attack had the player busy then.
   * @param {bigint} tick
   */
  wasAttacking(tick) {
    return this.#swing.skill === BASIC_ATTACK && Number(tick) <= this.#swing.endsAt + 1;
  }

  /**
   * @template Answer
   * @param {() => Promise<Answer>} ask For a skill.
   */
  async whileAsking(ask) {
    this.#asked++;
    try {
      return await ask();
    } finally {
      this.#asked--;
    }
  }

  /** @param {pb.Frame} frame */
  #take({ events }) {
    const { entityId: me, tickRate = 1 } = this.#client.world.snapshot ?? {};
    const own = events.filter(({ entityId }) => entityId === me);
    for (const { kind, tick } of own) {
      /** @param {number} ms */
      const after = (ms) => Number(tick) + Math.ceil((ms * tickRate) / 1000);
      if (kind.case === "swung") {
        const { skill, windUpMs, channelMs, recoveryMs } = kind.value;
        this.#swing = { skill, landsAt: after(windUpMs + channelMs), endsAt: after(windUpMs + recoveryMs) };
      } else if (kind.case === "interrupted" || kind.case === "died") {
        const { skill, landsAt } = this.#swing;
        this.#swing = { skill, landsAt: 0, endsAt: Number(tick) };
        if (skill === BASIC_ATTACK || Number(tick) > landsAt) continue;
        const cause = this.#causeAmong(own.filter((event) => event.tick === tick));
        this.onInterrupt(`Your ${skill} was interrupted${cause && `: ${cause}`}`);
      }
    }
  }

  /**
   * The event names no cause, so it is read from what else befell the player in that tick.
   * @param {pb.Event[]} events
   */
  #causeAmong(events) {
    const kinds = events.map(({ kind }) => kind);
    const status = kinds.find((kind) => kind.case === "statusGained")?.value.status;
    const hit = kinds.find((kind) => kind.case === "hit")?.value;
    if (kinds.some((kind) => kind.case === "died")) return "you died";
    if (kinds.some((kind) => kind.case === "moved")) return "you moved";
    if (status) return `you got the status ${status.id}`;
    return hit ? `you were hit by ${hit.skill === BASIC_ATTACK ? "an attack" : hit.skill}` : "";
  }
}
