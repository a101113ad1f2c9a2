// The viewer as a player, through the same package as a game.

/** @import * as pb from "./aggrod-client.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Server } from "./server.js" */
import { Client, Refusal, Relation, distance, nameOf } from "./aggrod-client.js";
import { lackFor, numberIn, textIn } from "./combat.js";
import { messageOf } from "./server.js";
import { toast } from "./ui/notices.js";

/** It closes to this share of a range, as the target moves on meanwhile. */
const RANGE_SHARE = 0.9;
/** What a target's radius has above this is added to a range. */
const USUAL_RADIUS = 0.3;
const LAST_STEPS_METRES = 5;
const NO_SHOT = [Refusal.NO_SIGHT_LINE, Refusal.OUT_OF_RANGE, Refusal.IN_SAFE_AREA];

/** @typedef {(client: Client) => Promise<pb.Result>} Action */

export class Player {
  /**
   * When each ability is ready again, in seconds of game time.
   * @type {Map<string, number>}
   */
  readyAt = new Map();
  /** @type {(event: pb.Event) => void} */
  onEvent = () => {};
  /** @type {Client | undefined} */
  #client;
  #isPlaying = false;
  /** Whom it keeps attacking. */
  #prey = 0n;
  #isBlocked = false;
  #pursuedAt = 0n;

  /**
   * @param {Server} server
   * @param {Scene} scene
   */
  constructor(server, scene) {
    this.server = server;
    this.scene = scene;
    scene.on("look", () => this.#pursue());
    scene.predictMe = () => this.#client?.positionOf(scene.me);
  }

  get snapshot() {
    return this.#client?.isConnected ? this.#client.world.snapshot : undefined;
  }

  get threat() {
    return this.#client?.isConnected ? this.#client.world.threat : undefined;
  }

  /**
   * Plays until it leaves or is refused.
   * @param {string} name
   * @param {string} playerClass
   */
  async play(name, playerClass) {
    const [{ address, admin }, { zone }] = [this.server, this.scene];
    const issue = () => admin.issuePlayerToken({ zone, player: name, playerClass });
    this.#isPlaying = true;
    try {
      const [{ player }, token] = [await issue(), async () => (await issue()).token];
      if (!this.#isPlaying) return;
      // The page may call no other node, and has the map already.
      const manner = { stay: true, withMap: false, withThreat: true, patienceMs: Infinity };
      const client = (this.#client = new Client({ address, token, zone, player, playerClass, ...manner }));
      this.#listenTo(client);
      const ended = client.next("end");
      // Its failure is that of the end.
      client.connect().catch(() => {});
      const error = await ended;
      if (error) throw error;
    } catch (error) {
      toast(messageOf(error));
    } finally {
      this.leave();
    }
  }

  leave() {
    this.#client?.leave();
    [this.#client, this.#isPlaying, this.scene.me, this.#prey] = [undefined, false, 0n, 0n];
  }

  /** @param {Client} client */
  #listenTo(client) {
    const { scene } = this;
    client.on("retry", () => ([scene.me, this.#prey] = [0n, 0n]));
    client.on("snapshot", ({ entityId }) => {
      if (entityId === scene.me) return;
      [scene.me, scene.followed, this.#prey] = [entityId, entityId, 0n];
      this.readyAt.clear();
    });
    client.on("swung", ({ skill }, { id }, { tick }) => id === scene.me && this.#startCooldown(skill, tick));
    client.on("word", (word, { id }, { tick }) => {
      if (word.name === "lock" && id === scene.me) this.#lock(word, tick);
      if (word.name === "encounter_win") toast("The encounter is won");
      if (word.name === "encounter_wipe") toast("The encounter has ended in a wipe");
    });
    client.on("frame", ({ events }) => events.forEach((event) => this.onEvent(event)));
  }

  /**
   * A locked school shows as a cooldown of its skills.
   * @param {pb.Word} word
   * @param {bigint} tick
   */
  #lock(word, tick) {
    const { skills = [], tickRate = 1 } = this.snapshot ?? {};
    const until = Number(tick) / tickRate + numberIn(word, "duration");
    for (const { id, school } of skills) {
      if (school === textIn(word, "school")) this.readyAt.set(id, Math.max(this.readyAt.get(id) ?? 0, until));
    }
  }

  /**
   * @param {string} id
   * @param {bigint} tick
   */
  #startCooldown(id, tick) {
    const { attack, skills = [], tickRate = 1 } = this.snapshot ?? {};
    const ability = [attack, ...skills].find((known) => known?.id === id);
    this.readyAt.set(id, Number(tick) / tickRate + (ability?.cooldownMs ?? 0) / 1000);
  }

  /**
   * Gives its refusal. What a pause has turned away is asked again, so that it waits for the next step.
   * @param {Action} action
   */
  async #send(action) {
    for (const client = this.#client; client?.isConnected && client === this.#client;) {
      const { refusal } = await action(client);
      if (refusal !== Refusal.PAUSED) return refusal;
    }
    return Refusal.UNSPECIFIED;
  }

  /**
   * @param {pb.Refusal} refusal
   * @param {pb.Ability} [skill] The server has one refusal for its cooldown and for its cost.
   */
  #tell(refusal, skill) {
    const me = this.scene.figures.get(this.scene.me)?.marker;
    const lack = skill && refusal === Refusal.ON_COOLDOWN && lackFor(skill, me);
    if (refusal) toast(`Refused: ${lack ? `not enough ${lack}` : nameOf(Refusal, refusal).replaceAll("_", " ")}`);
  }

  /**
   * Says so if it is refused.
   * @param {Action} action
   */
  async act(action) {
    this.#tell(await this.#send(action));
  }

  /**
   * The same, for what ends a pursuit.
   * @param {Action} action
   */
  move(action) {
    this.#prey = 0n;
    this.act(action);
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  steer(x, z) {
    if (x || z) this.#prey = 0n;
    // The package itself asks again after a refusal.
    this.#client?.steer(x, z);
  }

  /** @param {bigint} id */
  attack(id) {
    [this.#prey, this.#pursuedAt] = [id, 0n];
  }

  /**
   * On whoever is selected, where that fits its aim.
   * @param {pb.Ability} skill
   */
  async use(skill) {
    const { figures, selected } = this.scene;
    const relation = figures.get(selected)?.kind.relation;
    const fits = skill.aim === "enemy" || (skill.aim === "ally" && relation === Relation.ALLY);
    if (skill.aim === "enemy" && !figures.has(selected)) return toast("Click a monster first");
    this.#tell(await this.#send((client) => client.useSkill(skill.id, fits ? selected : 0n)), skill);
  }

  #pursue() {
    const { figures, me, seconds, look } = this.scene;
    const [self, prey, attack] = [figures.get(me), figures.get(this.#prey), this.snapshot?.attack];
    const tick = look?.status?.tick ?? 0n;
    if (!self || !prey?.marker.hp || !attack || tick === this.#pursuedAt) return;
    this.#pursuedAt = tick;
    const { x, y, z } = prey;
    const reach = attack.range * RANGE_SHARE + Math.max(prey.kind.radius - USUAL_RADIUS, 0);
    const metres = distance(self, prey);
    if (metres > reach && metres < reach + LAST_STEPS_METRES && !prey.marker.speed && !this.#isBlocked) {
      // A walk to the prey itself would end on top of it, before a look could stop that.
      const share = (reach * RANGE_SHARE) / metres;
      const destination = { x: x + (self.x - x) * share, y: y + (self.y - y) * share, z: z + (self.z - z) * share };
      this.#pursueBy((client) => client.moveTo(destination, false), true);
    } else if (metres > reach || this.#isBlocked) {
      this.#pursueBy((client) => client.moveTo({ x, y, z }));
    } else if (seconds >= (this.readyAt.get(attack.id) ?? 0)) {
      this.#pursueBy((client) => {
        client.stop();
        return client.attack(prey.marker.id);
      });
    } else if (self.marker.speed) {
      this.#pursueBy((client) => client.stop());
    }
  }

  /**
   * @param {Action} action
   * @param {boolean} isStraight The last steps are. If something is in their way, a path is next.
   */
  async #pursueBy(action, isStraight = false) {
    const refusal = await this.#send(action);
    const isDetour = isStraight && refusal === Refusal.BLOCKED;
    this.#isBlocked = isDetour || NO_SHOT.includes(refusal);
    if (!this.#prey || isDetour || ![Refusal.WRONG_TARGET, Refusal.BLOCKED].includes(refusal)) return;
    this.#prey = 0n;
    this.#tell(refusal);
  }
}
