// The viewer as a player, through the same package as a game.

/** @import * as pb from "./aggrod-client.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Server } from "./server.js" */
import { Client, Refusal, Relation, nameOf } from "./aggrod-client.js";
import { Casting } from "./casting.js";
import { lackFor, numberIn, textIn } from "./combat.js";
import { Pursuit } from "./pursuit.js";
import { messageOf } from "./server.js";
import { toast } from "./ui/notices.js";

/** A held key is refused in other ways too, which the package deals with by asking again. */
const HINDRANCES = [Refusal.DEAD, Refusal.HELD, Refusal.ROOTED];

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
  /** @type {Casting | undefined} */
  #casting;
  #pursuit;
  #isPlaying = false;
  /** Counts the viewer's moves and skills, so that a skill that waits gives way to a later one. */
  #wishes = 0;

  /**
   * @param {Server} server
   * @param {Scene} scene
   */
  constructor(server, scene) {
    this.server = server;
    this.scene = scene;
    this.#pursuit = new Pursuit(this);
    scene.predictMe = () => this.#client?.positionOf(scene.me);
    scene.on("past", () => scene.isPast && this.#standStill());
  }

  /** There is none while the past is on show, so that no key acts on the zone unseen. */
  get snapshot() {
    return this.#client?.isConnected && !this.scene.isPast ? this.#client.world.snapshot : undefined;
  }

  get threat() {
    return this.#client?.isConnected ? this.#client.world.threat : undefined;
  }

  get needsStillness() {
    return this.#casting?.needsStillness(this.scene.look?.status?.tick ?? 0n) ?? false;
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
    this.#pursuit.end();
    [this.#client, this.#casting, this.#isPlaying, this.scene.me] = [undefined, undefined, false, 0n];
  }

  /** The player stays in the zone. */
  #standStill() {
    this.#pursuit.end();
    this.#wishes++;
  }

  /** @param {Client} client */
  #listenTo(client) {
    const { scene } = this;
    this.#casting = new Casting(client);
    this.#casting.onInterrupt = toast;
    client.on("retry", () => (scene.me = 0n));
    client.on("snapshot", ({ entityId }) => {
      if (entityId === scene.me) return;
      [scene.me, scene.followed] = [entityId, entityId];
      this.#pursuit.end();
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
   * What a pause has turned away is asked again, so that it waits for the next step.
   * @param {Action} action
   * @returns {Promise<Pick<pb.Result, "refusal" | "tick">>}
   */
  async send(action, isStillWanted = () => true) {
    for (const client = this.#client; client?.isConnected && client === this.#client && !this.scene.isPast;) {
      const result = await action(client);
      if (result.refusal !== Refusal.PAUSED) return result;
      if (!isStillWanted()) break;
    }
    return { refusal: Refusal.UNSPECIFIED, tick: 0n };
  }

  /** The server's own answer to an intent in a pause takes over a second. */
  #tellOfPause() {
    if (this.scene.pace.paused && this.snapshot) toast("The zone is paused, so this waits for Step or Resume");
  }

  /**
   * @param {pb.Refusal} refusal
   * @param {pb.Ability} [skill] The server has one refusal for its cooldown and for its cost.
   */
  tell(refusal, skill) {
    const me = this.scene.figures.get(this.scene.me)?.marker;
    const lack = skill && refusal === Refusal.ON_COOLDOWN && lackFor(skill, me);
    if (refusal) toast(`Refused: ${lack ? `not enough ${lack}` : nameOf(Refusal, refusal).replaceAll("_", " ")}`);
  }

  /**
   * Says so if it is refused.
   * @param {Action} action
   */
  async act(action) {
    this.#tellOfPause();
    this.tell((await this.send(action)).refusal);
  }

  /**
   * The same, for what ends a pursuit.
   * @param {Action} action
   */
  move(action) {
    this.#pursuit.end();
    this.#wishes++;
    this.act(action);
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  async steer(x, z) {
    if (x || z) {
      this.#pursuit.end();
      this.#wishes++;
      this.#tellOfPause();
    }
    const result = await this.#client?.steer(x, z);
    if ((x || z) && result && HINDRANCES.includes(result.refusal)) this.tell(result.refusal);
  }

  /** @param {bigint} id */
  attack(id) {
    if (this.scene.isPast) return;
    this.#tellOfPause();
    this.#pursuit.start(id);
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
    const [casting, wish] = [this.#casting, ++this.#wishes];
    this.#tellOfPause();
    await casting?.whileAsking(async () => {
      // The viewer has not timed the basic attacks, so a skill waits for one to end.
      while (wish === this.#wishes) {
        const { refusal, tick } = await this.send((client) => client.useSkill(skill.id, fits ? selected : 0n));
        if (refusal !== Refusal.BUSY || !casting.wasAttacking(tick)) return this.tell(refusal, skill);
      }
    });
  }
}
