// Breakpoints on the page: the pin beside a rule or a state, the list of those that are set, and what has paused the zone.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Breakpoints } from "../breakpoints.js" */
/** @import { Scene } from "../scene.js" */
import { byId, h, onPick, show } from "./dom.js";
import { muted } from "./parts.js";

/** @typedef {(cue: "rule" | "state", name: string) => HTMLElement} Pin */

/** @type {(cue: string | undefined, name: string | undefined) => string} */
const eventOf = (cue, name) => (cue === "rule" ? `the rule ${name} fires` : `the state ${name} is entered`);

/** @param {Scene} scene */
const selectedType = ({ figures, selected }) => figures.get(selected)?.kind.id ?? "";

/**
 * Those that wait for this of the selected monster.
 * @param {Scene} scene
 * @param {string} cue
 * @param {string} name
 */
function setOn(scene, cue, name) {
  return scene.breakpoints.filter((own) => {
    const isMeant = own.monster === selectedType(scene) && [0n, scene.selected].includes(own.entityId);
    return isMeant && own.cue.case === cue && own.cue.value === name;
  });
}

/**
 * For the selected monster.
 * @param {Scene} scene
 * @returns {Pin}
 */
export const pinsOf = (scene) => (cue, name) => {
  const label = `Pause when ${eventOf(cue, name)}`;
  return h("button.pin", {
    type: "button",
    "data-pin": `${cue} ${name}`,
    "aria-pressed": `${setOn(scene, cue, name).length > 0}`,
    "aria-label": label,
    title: `${label}. With Shift: only for this one monster.`,
  });
};

/**
 * @param {Scene} scene
 * @param {pb.Breakpoint} breakpoint
 * @param {number} at
 */
function rowOf({ description }, { monster, entityId, cue }, at) {
  const name = description.monsters.find(({ id }) => id === monster)?.name || monster;
  const [who, what] = [entityId ? `${name} ${entityId}` : name, eventOf(cue.case, cue.value)];
  return h(
    "li.row",
    {},
    h("span.name", {}, `${who}: `, muted(what)),
    h("button.dismiss", { "data-clear": at, "aria-label": `Clear the breakpoint: ${what}` }, "×"),
  );
}

/** @param {Scene} scene */
function setUpNotice(scene) {
  const notice = byId("paused-by", HTMLElement);
  let told = "";
  scene.on("look", ({ pausedBy }) => {
    const event = scene.pace.paused ? pausedBy?.event : undefined;
    const key = event ? `${event.tick} ${event.entityId}` : "";
    if (key === told) return;
    [told, notice.hidden] = [key, !event];
    if (!event) return;
    const name = (scene.figures.get(event.entityId) ?? scene.departed.get(event.entityId))?.kind.name ?? "A monster";
    show(notice, h("b", {}, "Paused at a breakpoint: "), `${name} ${pausedBy?.text}`);
    if (scene.followed && scene.selected === event.entityId) return;
    scene.reveal(event.entityId);
  });
}

/**
 * @param {Scene} scene
 * @param {Breakpoints} breakpoints
 */
export function setUpPins(scene, breakpoints) {
  const list = byId("breakpoints", HTMLElement);
  addEventListener("click", ({ target, shiftKey }) => {
    const [cue, ...words] = (target instanceof HTMLElement && target.dataset.pin?.split(" ")) || [];
    const [value, monster] = [words.join(" "), selectedType(scene)];
    if ((cue !== "rule" && cue !== "state") || !monster) return;
    const present = setOn(scene, cue, value);
    if (present.length) return breakpoints.set(scene.breakpoints.filter((own) => !present.includes(own)));
    /** @type {pb.Breakpoint} */
    const added = {
      $typeName: "aggrod.v1.Breakpoint",
      monster,
      entityId: shiftKey ? scene.selected : 0n,
      cue: { case: cue, value },
    };
    breakpoints.set([...scene.breakpoints, added]);
  });
  onPick(list, "clear", (which) =>
    breakpoints.set(scene.breakpoints.filter((_, at) => which !== "all" && at !== Number(which))),
  );
  scene.on("breakpoints", () => {
    list.hidden = scene.breakpoints.length === 0;
    show(
      byId("breakpoint-rows", HTMLElement),
      scene.breakpoints.map((breakpoint, at) => rowOf(scene, breakpoint, at)),
    );
  });
  setUpNotice(scene);
}
