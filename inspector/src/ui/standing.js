// How the viewer's own player stands: HP, resources, statuses, cast and threat.

/** @import { Player } from "../player.js" */
/** @import { Scene } from "../scene.js" */
import { castOf } from "../combat.js";
import { byId, h, show } from "./dom.js";
import { castMeter, resourceMeters, statusBadge, threatMeters } from "./gauges.js";
import { meter, muted } from "./parts.js";

/** More would hide the fight. The player's own row is always shown. */
const THREAT_ROWS = 4;

/**
 * @param {Scene} scene
 * @param {Player} player
 */
export function setUpStanding(scene, player) {
  scene.on("look", () => {
    const me = scene.figures.get(scene.me)?.marker;
    const absence = muted(scene.pace.paused ? "Joins at the next tick" : "Joining…");
    show(
      byId("me", HTMLElement),
      me ? meter(me.hp ? "HP" : "Dead", me.hp ? `${me.hp}` : "revives soon", me.hp / me.maxHp, "player") : absence,
      me && resourceMeters(me.resources),
    );
    const cast = me && castOf(me);
    show(byId("my-cast", HTMLElement), cast && castMeter(cast));
    show(byId("my-statuses", HTMLElement), me?.statuses.map(statusBadge));
    const { monsterId = 0n, entries = [] } = player.threat ?? {};
    const rows = entries.filter(({ entityId }, place) => place < THREAT_ROWS || entityId === scene.me);
    const monster = entries.length > 0 && scene.figures.get(monsterId);
    show(
      byId("threat", HTMLElement),
      monster && [
        h("div.name.muted", {}, `Threat: ${monster.kind.name}`),
        ...threatMeters(rows, monster.marker.targetId),
      ],
    );
  });
}
