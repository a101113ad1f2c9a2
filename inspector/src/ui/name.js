// The name to play under. A player who joins throws out one of the same name, so no two tabs may share one.

/** @import { Scene } from "../scene.js" */
import { Role } from "../aggrod-client.js";
import { arrival } from "../arrival.js";
import { browserMemory, tabMemory } from "../storage.js";
import { byId } from "./dom.js";

const ADMIN_SUFFIX = " (admin)";
/** The name of this tab's own player while that is in the zone. After a reload it waits there to be taken over. */
const OWN_KEY = "own-player";
const input = byId("name", HTMLInputElement);

export const chosenName = () => input.value.trim();

/** @param {Scene} scene */
function playerNames({ look }) {
  return new Set(look?.kinds.filter(({ role }) => role === Role.PLAYER).map(({ name }) => name));
}

/** @param {Scene} scene */
export function setUpName(scene) {
  const usual = browserMemory.get("name") || `Designer ${1000 + Math.floor(Math.random() * 9000)}`;
  browserMemory.set("name", usual);
  if (arrival.name) {
    tabMemory.set("name", arrival.name);
    tabMemory.set(OWN_KEY, arrival.name + ADMIN_SUFFIX);
  }
  input.value = tabMemory.get("name") || usual;
  input.oninput = () => [browserMemory, tabMemory].forEach((memory) => memory.set("name", chosenName()));
  scene.on("look", () => {
    if (scene.isPast) return;
    const [own, me] = [tabMemory.get(OWN_KEY), scene.figures.get(scene.me)];
    const now = me?.kind.name ?? (own && playerNames(scene).has(own) ? own : "");
    if (now !== own) tabMemory.set(OWN_KEY, now);
  });
}

/**
 * The name in the field, with a number after it if someone else in the zone has it.
 * @param {Scene} scene
 */
export function claimName(scene) {
  const [wanted, taken] = [chosenName(), playerNames(scene)];
  taken.delete(tabMemory.get(OWN_KEY));
  let name = wanted;
  for (let number = 2; taken.has(name + ADMIN_SUFFIX); number++) name = `${wanted} #${number}`;
  input.value = name;
  tabMemory.set("name", name);
  return { name, wasTaken: name !== wanted };
}
