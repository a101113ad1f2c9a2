// The choice of a class to join as.

/** @import { Scene } from "../scene.js" */
import { byId, h, show } from "./dom.js";

/** No table says which class suits a zone, and the sample's raids need the skills of this one. */
const RAIDS = { prefix: "raid_", playerClass: "veteran" };

/** @param {Scene} scene */
export function setUpClasses(scene) {
  const select = byId("class", HTMLSelectElement);
  const isRaid = () => scene.zone.startsWith(RAIDS.prefix);
  /** What the viewer has picked is kept, for raids and for other zones apart. */
  const picks = new Map([[true, RAIDS.playerClass]]);
  select.onchange = () => picks.set(isRaid(), select.value);
  scene.on("zones", () => {
    const all = scene.listing.playerClasses;
    show(
      select,
      all.map((id) => h("option", { value: id }, id)),
    );
    const wanted = all.find((id) => id === picks.get(isRaid())) ?? all[0] ?? "";
    if (select.value !== wanted) select.value = wanted;
  });
}
