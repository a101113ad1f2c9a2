/** @import { Scene } from "../scene.js" */
import { byId, h, show } from "./dom.js";
import { dot, muted, ring } from "./parts.js";

const TONES = ["player", "idle", "fighting", "fleeing", "begging", "returning", "dead"];

/** @param {Scene} scene */
export function setUpLegend(scene) {
  scene.on("look", ({ markers, kinds, leftOut }) => {
    const counts = Object.fromEntries(TONES.map((tone) => [tone, 0]));
    const bodies = markers.filter(({ kind }) => kinds[kind].role !== "director");
    for (const { kind, mode } of bodies) counts[kinds[kind].role === "player" ? "player" : mode]++;
    show(
      byId("legend", HTMLElement),
      TONES.map((tone) => h("span", {}, dot(tone), tone === "player" ? "players" : tone, muted(`${counts[tone]}`))),
      h("span", {}, ring("help"), "help call"),
      h("span", {}, ring("summon"), "summon"),
      bodies.length < markers.length && h("span", {}, dot("summon"), "director"),
      leftOut > 0 && muted(`${leftOut} more are not shown`),
    );
  });
}
