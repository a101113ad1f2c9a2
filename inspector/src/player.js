// The viewer as a player, over the same calls as any game client.

/** @import { Scene } from "./scene.js" */
/** @import * as pb from "./wire/protocol.js" */
import { lackFor, valueIn } from "./combat.js";
import { toast } from "./ui/notices.js";
import { Client, Code, asCallError } from "./wire/grpc.js";

const ACK_PERIOD_MS = 400;

const REJOIN_MS = 1000;
/** A stream has a heartbeat each second, so one that is silent for this long is dead. */
const SILENCE_MS_MAX = 5000;
/** It closes to this share of a range, as the target moves on meanwhile. */
const RANGE_SHARE = 0.9;
/** What a target's radius has above this is added to a range. */
const USUAL_RADIUS = 0.3;
const LAST_STEPS_METRES = 5;

/** @typedef {Omit<pb.Intent, "sequence" | "actorId">} Action */

export class Player {
  /** @type {pb.Snapshot | undefined} */
  snapshot;
  /**
   * When each ability is ready again, in seconds of game time.
   * @type {Map<string, number>}
   */
  readyAt = new Map();
  /** @type {pb.ThreatMeter | undefined} */
  threat;
  /** @type {(event: pb.Event) => void} */
  onEvent = () => {};
  #client = new Client("");
  #leaving = new AbortController();
  #sequence = 0;
  #tick = 0;
  #sentAt = 0;
  /** Whom it keeps attacking. */
  #prey = 0n;
  /** The last intent that the viewer asked for, whose refusal is worth telling. */
  #asked = 0;
  #isBlocked = false;
  #pursuedAt = 0;
  /**
   * Those with no result yet, by sequence.
   * @type {Map<number, Action>}
   */
  #pending = new Map();

  /**
   * @param {Client} admin
   * @param {Scene} scene
   */
  constructor(admin, scene) {
    this.admin = admin;
    this.scene = scene;
    scene.on("look", () => this.#pursue());
  }

  /**
   * Plays until it leaves or is refused, and joins again when the connection drops.
   * @param {string} name
   * @param {string} playerClass
   */
  async play(name, playerClass) {
    const [zone, { signal }] = [this.scene.zone, (this.#leaving = new AbortController())];
    while (!signal.aborted) {
      try {
        await this.#stream({ zone, player: name, playerClass, withThreat: true }, signal);
      } catch (thrown) {
        const error = asCallError(thrown);
        if (error.code !== Code.UNAVAILABLE) {
          toast(error.message);
          this.leave();
        }
      }
      [this.snapshot, this.threat, this.scene.me, this.#prey] = [undefined, undefined, 0n, 0n];
      if (!signal.aborted) await new Promise((resolve) => setTimeout(resolve, REJOIN_MS));
    }
  }

  leave() {
    this.#send([{ leave: {} }]);
    this.#leaving.abort();
  }

  /**
   * @param {pb.JoinRequest} join
   * @param {AbortSignal} leaving
   */
  async #stream(join, leaving) {
    const { token, player } = await this.admin.call("AdminService/IssuePlayerToken", join);
    const silence = new AbortController();
    let timer;
    this.#client = new Client(token);
    this.#pending.clear();
    const frames = this.#client.stream(
      "PlayerService/Join",
      { ...join, player },
      AbortSignal.any([leaving, silence.signal]),
    );
    for await (const { frame } of frames) {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE_MS_MAX);
      if (frame) this.#read(frame);
    }
  }

  /** @param {pb.Frame} frame */
  #read(frame) {
    if (frame.snapshot && frame.snapshot.entityId !== this.scene.me) {
      this.scene.me = this.scene.followed = frame.snapshot.entityId;
      this.#prey = 0n;
      this.readyAt.clear();
    }
    [this.snapshot, this.#tick] = [frame.snapshot ?? this.snapshot, frame.tick];
    // A snapshot starts the meter afresh.
    this.threat = frame.threat ?? (frame.snapshot ? undefined : this.threat);
    /** @type {Action[]} */
    const putOff = [];
    for (const { sequence, refusal } of frame.results) {
      const action = this.#pending.get(sequence);
      this.#pending.delete(sequence);
      if (refusal === "paused") {
        if (action) putOff.push(action);
        continue;
      }
      // The last steps to the prey are straight. If something is in their way, a path is next.
      const isDetour = refusal === "blocked" && action?.moveTo?.findPath === false;
      this.#isBlocked = isDetour || ["no_sight_line", "out_of_range", "in_safe_area"].includes(refusal);
      const endsPursuit = this.#prey && !isDetour && ["wrong_target", "blocked"].includes(refusal);
      if (endsPursuit) this.#prey = 0n;
      if (refusal !== "unspecified" && (sequence === this.#asked || endsPursuit)) {
        toast(`Refused: ${this.#explain(refusal, action)}`);
      }
    }
    for (const event of frame.events) {
      if (event.swung && event.entityId === this.scene.me) this.#startCooldown(event.swung.skill, event.tick);
      if (event.word?.name === "lock" && event.entityId === this.scene.me) this.#lock(event.word, event.tick);
      if (event.word?.name === "encounter_win") toast("The encounter is won");
      if (event.word?.name === "encounter_wipe") toast("The encounter has ended in a wipe");
      this.onEvent(event);
    }
    // What a pause has turned away is asked again, so that it waits for the next step.
    if (putOff.length || performance.now() > this.#sentAt + ACK_PERIOD_MS) this.#send(putOff);
  }

  /**
   * The server has one refusal for a cooldown and for a cost.
   * @param {pb.Refusal} refusal
   * @param {Action | undefined} action
   */
  #explain(refusal, action) {
    const skill = refusal === "on_cooldown" && this.snapshot?.skills.find(({ id }) => id === action?.useSkill?.skill);
    const lack = skill && lackFor(skill, this.scene.figures.get(this.scene.me)?.marker);
    return lack ? `not enough ${lack}` : refusal.replaceAll("_", " ");
  }

  /**
   * A locked school shows as a cooldown of its skills.
   * @param {pb.Word} word
   * @param {number} tick
   */
  #lock(word, tick) {
    const { skills = [], tickRate = 1 } = this.snapshot ?? {};
    const until = tick / tickRate + (valueIn(word, "duration")?.number ?? 0);
    for (const { id, school } of skills) {
      if (school === valueIn(word, "school")?.text) this.readyAt.set(id, Math.max(this.readyAt.get(id) ?? 0, until));
    }
  }

  /**
   * @param {string} id
   * @param {number} tick
   */
  #startCooldown(id, tick) {
    const { attack, skills = [], tickRate = 1 } = this.snapshot ?? {};
    const ability = [attack, ...skills].find((known) => known?.id === id);
    this.readyAt.set(id, tick / tickRate + (ability?.cooldownMs ?? 0) / 1000);
  }

  /** @param {Action[]} actions */
  #send(actions) {
    if (!this.snapshot) return;
    const intents = actions.map((action) => ({ ...action, sequence: ++this.#sequence, actorId: this.scene.me }));
    intents.forEach(({ sequence }, at) => this.#pending.set(sequence, actions[at]));
    this.#sentAt = performance.now();
    // A connection that has failed shows on the stream.
    this.#client
      .call("PlayerService/Send", { session: this.snapshot.session, intents, ackTick: this.#tick })
      .catch(() => {});
  }

  /** @param {Action} action */
  act(action) {
    if (action.moveTo || action.sit) this.#prey = 0n;
    this.#send([action]);
    this.#asked = this.#sequence;
  }

  /** @param {bigint} id */
  attack(id) {
    [this.#prey, this.#pursuedAt] = [id, 0];
  }

  /**
   * On whoever is selected, where that fits its aim.
   * @param {pb.Ability} skill
   */
  use(skill) {
    const selected = this.scene.figures.get(this.scene.selected);
    const fits = skill.aim === "enemy" || (skill.aim === "ally" && selected?.kind.relation === "ally");
    if (skill.aim === "enemy" && !selected) return toast("Click a monster first");
    this.act({ useSkill: { skill: skill.id, targetId: fits ? this.scene.selected : 0n } });
  }

  #pursue() {
    const { figures, me, seconds, look } = this.scene;
    const [self, prey, attack] = [figures.get(me), figures.get(this.#prey), this.snapshot?.attack];
    const tick = look?.status?.tick ?? 0;
    if (!self || !prey?.marker.hp || !attack || tick === this.#pursuedAt) return;
    this.#pursuedAt = tick;
    const { x, y, z } = prey;
    const reach = attack.range * RANGE_SHARE + Math.max(prey.kind.radius - USUAL_RADIUS, 0);
    const distance = Math.hypot(x - self.x, y - self.y, z - self.z);
    if (distance > reach && distance < reach + LAST_STEPS_METRES && !prey.marker.speed && !this.#isBlocked) {
      // A walk to the prey itself would end on top of it, before a look could stop that.
      const share = (reach * RANGE_SHARE) / distance;
      const destination = { x: x + (self.x - x) * share, y: y + (self.y - y) * share, z: z + (self.z - z) * share };
      this.#send([{ moveTo: { destination, findPath: false } }]);
    } else if (distance > reach || this.#isBlocked) {
      this.#send([{ moveTo: { destination: { x, y, z }, findPath: true } }]);
    } else if (seconds >= (this.readyAt.get(attack.id) ?? 0)) {
      this.#send([{ stop: {} }, { attack: { targetId: this.#prey } }]);
    } else if (self.marker.speed) {
      this.#send([{ stop: {} }]);
    }
  }
}
