/** @import { Scene } from "../scene.js" */
import { Mode, Role, nameOf } from "../aggrod-client.js";
import { castOf } from "../combat.js";
import { toneOfCast, toneOfMark } from "../map/palette.js";
import { byId, h, show } from "./dom.js";
import { dot, muted, ring, swatch } from "./parts.js";

const TONES = ["player", "idle", "fighting", "fleeing", "begging", "returning", "dead"];
/** @type {[tone: string, edge: "solid" | "dashed" | "dotted", opacity: number, meaning: string][]} */
const SIGNS = [
  ["place", "dotted", 0, "named marker"],
  ["water", "solid", 0.5, "water"],
  ["rough", "solid", 0.5, "rough ground"],
  ["link", "solid", 0, "jump, drop or climb"],
  ["danger", "solid", 0.35, "harms players"],
  ["friendly", "dashed", 0.35, "players' side"],
  ["buff", "dashed", 0.35, "helps monsters"],
  ["interruptible", "solid", 1, "interruptible cast"],
  ["steady", "solid", 1, "uninterruptible cast"],
];

/** @param {Scene} scene */
export function setUpLegend(scene) {
  /** A sign is explained from when the zone first shows it, so that the legend is short and holds still. */
  const seen = new Set();
  scene.on("level", () => seen.clear());
  scene.on("look", ({ markers, kinds, marks, leftOut }) => {
    if (scene.description.places.length) seen.add("place");
    for (const { kind, area } of scene.level?.map.terrain ?? []) seen.add(area ? kind : "link");
    for (const mark of marks) seen.add(toneOfMark(mark));
    for (const marker of markers) if (marker.cast && castOf(marker)) seen.add(toneOfCast(marker.cast));
    const counts = Object.fromEntries(TONES.map((tone) => [tone, 0]));
    const bodies = markers.filter(({ kind }) => kinds[kind].role !== Role.DIRECTOR);
    for (const { kind, mode } of bodies) counts[kinds[kind].role === Role.PLAYER ? "player" : nameOf(Mode, mode)]++;
    show(
      byId("legend", HTMLElement),
      TONES.map((tone) => h("span", {}, dot(tone), tone === "player" ? "players" : tone, muted(`${counts[tone]}`))),
      h("span", {}, ring("help"), "help call"),
      h("span", {}, ring("summon"), "summon"),
      bodies.length < markers.length && h("span", {}, dot("summon"), "director"),
      SIGNS.filter(([tone]) => seen.has(tone)).map(([tone, edge, opacity, meaning]) =>
        h("span", {}, swatch(tone, edge, opacity), meaning),
      ),
      leftOut > 0 && muted(`${leftOut} more are not shown`),
    );
  });
}
