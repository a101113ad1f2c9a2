// Walking up to a monster and attacking it again and again.

/** @import { Action, Player } from "./player.js" */
import { Refusal, distance } from "./aggrod-client.js";

/** It closes to this share of a range, as the target moves on meanwhile. */
const RANGE_SHARE = 0.9;
/** What a target's radius has above this is added to a range. */
const USUAL_RADIUS = 0.3;
const LAST_STEPS_METRES = 5;
const NO_SHOT = [Refusal.NO_SIGHT_LINE, Refusal.OUT_OF_RANGE, Refusal.IN_SAFE_AREA];

export class Pursuit {
  #prey = 0n;
  #isBlocked = false;
  #pursuedAt = 0n;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    player.scene.on("look", () => this.#pursue());
  }

  /** @param {bigint} id */
  start(id) {
    [this.#prey, this.#pursuedAt] = [id, 0n];
  }

  end() {
    this.#prey = 0n;
  }

  #pursue() {
    const { scene, snapshot, readyAt, needsStillness } = this.#player;
    const [self, prey, attack] = [scene.figures.get(scene.me), scene.figures.get(this.#prey), snapshot?.attack];
    const tick = scene.look?.status?.tick ?? 0n;
    if (!self || !prey?.marker.hp || !attack || tick === this.#pursuedAt || needsStillness) return;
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
    } else if (scene.seconds >= (readyAt.get(attack.id) ?? 0)) {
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
    const [player, prey] = [this.#player, this.#prey];
    const { refusal } = await player.send(action, () => prey === this.#prey && !player.needsStillness);
    const isDetour = isStraight && refusal === Refusal.BLOCKED;
    this.#isBlocked = isDetour || NO_SHOT.includes(refusal);
    if (prey !== this.#prey || isDetour || ![Refusal.WRONG_TARGET, Refusal.BLOCKED].includes(refusal)) return;
    this.end();
    player.tell(refusal);
  }
}
