// The tab of the zone's clock and variables.

/** @import { Control } from "../control.js" */
/** @import { Scene } from "../scene.js" */
import { timeOfDay } from "../daylight.js";
import { copyable } from "./copy.js";
import { byId, h, onSubmit, show, showOptions } from "./dom.js";
import { toast } from "./notices.js";
import { variableBadge } from "./parts.js";

const FLAGS = new Map([
  ["yes", true],
  ["no", false],
]);

/**
 * @param {Scene} scene
 * @param {Control} control
 */
export function setUpZone(scene, control) {
  const [names, value] = [byId("variable", HTMLSelectElement), byId("value", HTMLInputElement)];
  scene.on("look", ({ state }) => {
    if (!state?.clock) return;
    const { clock, difficulty, variables } = state;
    const pace = clock.dayLengthMs ? `A day takes ${clock.dayLengthMs / 1000} s.` : "The clock stands still.";
    show(
      byId("zone-state", HTMLElement),
      h("p", {}, `It is ${timeOfDay(clock)}. ${pace}`),
      difficulty !== "" && h("p", {}, `The difficulty is ${difficulty}.`),
      h("div.chips", {}, variables.map(variableBadge)),
    );
    const options = ["zone.hour", ...variables.map(({ name }) => name)].map((name) => ({ value: name, text: name }));
    showOptions(names, options, "Pick a variable");
  });
  scene.on("level", () => show(byId("zone-id", HTMLElement), copyable("zone", scene.zone)));
  onSubmit(byId("setting", HTMLFormElement), () => {
    const [name, text] = [names.value, value.value.trim().toLowerCase()];
    const [flag, number] = [FLAGS.get(text), text ? Number(text) : NaN];
    if (flag === undefined && !Number.isFinite(number)) return toast("Write a number, yes or no");
    control.order((admin, zone) =>
      admin.setZoneVariables({
        zone,
        variables: [
          { name, value: flag === undefined ? { case: "number", value: number } : { case: "flag", value: flag } },
        ],
      }),
    );
  });
}
