// Adding monsters, and switching rows of spawns off and on.

/** @import { Control } from "../control.js" */
/** @import { Scene } from "../scene.js" */
import { byId, h, onKey, onPick, onSubmit, show } from "./dom.js";
import { toast } from "./notices.js";
import { muted } from "./parts.js";

const place = byId("place", HTMLButtonElement);

/** What the next click on the map should spawn, if anything. Asking uses it up. */
export function takePlacing() {
  const isPlacing = place.ariaPressed === "true";
  place.ariaPressed = "false";
  return (
    isPlacing && {
      monster: byId("types", HTMLSelectElement).value,
      count: byId("count", HTMLInputElement).valueAsNumber || 1,
    }
  );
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
    if (takePlacing()) return;
    place.ariaPressed = "true";
    toast("Click the map where they should appear");
  });
  onKey((key) => key === "Escape", takePlacing);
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
    const types = scene.description.monsters.toSorted((a, b) => a.name.localeCompare(b.name));
    show(
      byId("types", HTMLElement),
      types.map(({ id, name, level }) => h("option", { value: id }, `${name} (level ${level})`)),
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
          h(
            "button",
            { "data-spawn": id, title: "Show it on the map" },
            h("span.name", {}, id),
            muted(`${count} × ${monster}`),
          ),
          idle.has(id) && !offSpawns.includes(id) && h("p.muted", {}, `None come, as ${idle.get(id)}.`),
        ),
      ),
    );
    rows.querySelectorAll("input").forEach((box) => (box.checked = !offSpawns.includes(box.dataset.switch ?? "")));
  });
}
