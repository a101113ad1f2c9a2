// The list of zones in the header.

/** @import { Scene } from "../scene.js" */
/** @import { Travel } from "../travel.js" */
/** @import { Zone } from "../zones.js" */
import { byNode, nameOfNode, oddPaceOf } from "../zones.js";
import { byId, h, show } from "./dom.js";

/** @param {Zone} zone */
function optionOf(zone) {
  const words = [zone.name, zone.players && `${zone.players} playing`, oddPaceOf(zone)];
  return h("option", { value: zone.id }, words.filter(Boolean).join(" · "));
}

/**
 * @param {Scene} scene
 * @param {Travel} travel
 */
export function setUpPicker(scene, travel) {
  const picker = byId("zones", HTMLSelectElement);
  picker.onchange = () => travel.pick(picker.value);
  scene.on("zones", () => {
    const own = scene.status?.address;
    const groups = [...byNode(scene.zones)].sort(([a], [b]) => Number(b === own) - Number(a === own));
    /** @param {string} address */
    const labelOf = (address) => (address === own ? "This node" : nameOfNode(address) || "No node");
    show(
      picker,
      !scene.zones.has(scene.zone) && h("option", { value: scene.zone, disabled: "" }, scene.zone || "Pick a zone"),
      groups.flatMap(([address, zones]) =>
        own ? h("optgroup", { label: labelOf(address) }, zones.map(optionOf)) : zones.map(optionOf),
      ),
    );
    picker.value = scene.zone;
  });
}
