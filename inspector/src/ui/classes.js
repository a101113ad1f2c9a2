// The choice of a class to join as.

/** @import { Scene } from "../scene.js" */
import { browserMemory, tabMemory } from "../storage.js";
import { byId, h, show } from "./dom.js";

/** No table says which class suits a zone, and the sample's raids need the skills of this one. */
const RAIDS = { prefix: "raid_", playerClass: "veteran" };

/** @param {Scene} scene */
export function setUpClasses(scene) {
  const select = byId("class", HTMLSelectElement);
  const isRaid = () => scene.zone.startsWith(RAIDS.prefix);
  /** What the viewer has picked is kept, for raids and for other zones apart. */
  const key = () => (isRaid() ? "raid-class" : "class");
  /** @type {Map<string, string>} */
  const picks = new Map(["class", "raid-class"].map((key) => [key, tabMemory.get(key) || browserMemory.get(key)]));
  select.onchange = () => [picks, tabMemory, browserMemory].forEach((memory) => memory.set(key(), select.value));
  scene.on("zones", () => {
    const all = scene.listing.playerClasses;
    show(
      select,
      all.map((id) => h("option", { value: id }, id)),
    );
    const wishes = [picks.get(key()), isRaid() ? RAIDS.playerClass : undefined];
    const wanted = wishes.find((id) => id && all.includes(id)) ?? all[0] ?? "";
    if (select.value !== wanted) select.value = wanted;
  });
}
