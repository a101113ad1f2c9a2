// Adding monsters, and switching rows of spawns off and on.

/** @import { Control } from "../control.js" */
/** @import { Scene } from "../scene.js" */
import { copyable } from "./copy.js";
import { byId, h, onKey, onPick, onSubmit, show, showOptions } from "./dom.js";
import { toast } from "./notices.js";

const place = byId("place", HTMLButtonElement);
const [types, count] = [byId("types", HTMLSelectElement), byId("count", HTMLInputElement)];

/** Whether the next click on the map is for placing. */
export const isPlacing = () => place.ariaPressed === "true";

const endPlacing = () => void (place.ariaPressed = "false");

/** Says what is wrong with the fields, if anything. */
function checkFields() {
  const fault = !types.value
    ? "Pick a type of monster"
    : !count.validity.valid && `Give a whole number from ${count.min} to ${count.max}`;
  if (fault) toast(fault);
  return !fault;
}

/** What a click should spawn, which ends the placing. The fields may have changed since Place was pressed. */
export function takePlacing() {
  if (!checkFields()) return undefined;
  endPlacing();
  return { monster: types.value, count: count.valueAsNumber };
}

/**
 * @param {Scene} scene
 * @param {Control} control
 */
export function setUpSpawns(scene, control) {
  const rows = byId("rows", HTMLElement);
  /** @type {string | undefined} */
  let shownOff;
  onSubmit(byId("placing", HTMLFormElement), () => {
    if (isPlacing() || !checkFields()) return endPlacing();
    place.ariaPressed = "true";
    toast("Click the map where they should appear");
  });
  onKey((key) => key === "Escape", endPlacing);
  onPick(rows, "switch", (spawn) => {
    control
      .order((admin, zone) => admin.switchSpawn({ zone, spawn, on: scene.look?.offSpawns.includes(spawn) }))
      .then(() => (shownOff = undefined));
  });
  onPick(rows, "spawn", (id) => {
    const centre = scene.description.spawns.find((spawn) => spawn.id === id)?.centre;
    if (centre) scene.tell("focus", centre);
  });
  scene.on("content", () => {
    const bodied = scene.description.monsters.filter(({ isDirector }) => !isDirector);
    const options = bodied.map(({ id, name, level }) => ({ value: id, text: `${name} (level ${level})` }));
    showOptions(
      types,
      options.sort((a, b) => a.text.localeCompare(b.text)),
      "Pick a type",
    );
    shownOff = undefined;
  });
  scene.on("look", ({ offSpawns, state }) => {
    const idle = new Map(Object.entries(state?.idleSpawns ?? {}));
    const standing = `${offSpawns} ${[...idle].sort()}`;
    if (shownOff === standing) return;
    shownOff = standing;
    show(
      rows,
      scene.description.spawns.map(({ id, monster, count }) =>
        h(
          "div.spawn",
          {},
          h("input", { type: "checkbox", "data-switch": id, "aria-label": `${id} is on` }),
          copyable("spawn", id),
          h("button.name.muted", { "data-spawn": id, title: "Show it on the map" }, `${count} × ${monster}`),
          idle.has(id) && !offSpawns.includes(id) && h("p.muted", {}, `None come, as ${idle.get(id)}.`),
        ),
      ),
    );
    rows.querySelectorAll("input").forEach((box) => (box.checked = !offSpawns.includes(box.dataset.switch ?? "")));
  });
}
