// The zone's latest decisions, newest first.

/** @import { Scene } from "../scene.js" */
/** @import { Event, Happening } from "../wire/protocol.js" */
import { byId, h, onPick, show } from "./dom.js";
import { toast } from "./notices.js";
import { clockTime, tinted, withReason } from "./parts.js";

const ENTRIES_MAX = 60;
/** In a busy zone, more could not be read. */
const ENTRIES_PER_LOOK_MAX = 6;

/** @param {Event} event */
function toneOf({ decision }) {
  if (!decision) return "dead";
  const { chase, flee, hide, beg, goHome, helpCall, summon, place, order, withdraw } = decision;
  const tones = {
    fighting: chase,
    fleeing: flee ?? hide,
    begging: beg,
    returning: goHome,
    help: helpCall,
    summon: summon ?? place ?? order ?? withdraw,
  };
  return Object.entries(tones).find(([, kind]) => kind)?.[0] ?? "panel";
}

/**
 * @param {Scene} scene
 * @param {Happening} happening
 */
function entryOf(scene, { event, text }) {
  const figure = event && scene.figures.get(event.entityId);
  if (!figure || event.decision?.settle || event.swung) return [];
  const line = event.decision?.line;
  const words = h(
    "div",
    {},
    h("b", {}, figure.kind.name),
    " ",
    withReason(text),
    line && h("p", {}, h("q", {}, line.text)),
  );
  const time = h("span", {}, clockTime(event.tick / (scene.look?.tickRate ?? 1)));
  return [h("div.entry", { "data-id": `${event.entityId}`, ...tinted(toneOf(event)) }, time, words)];
}

/** @param {Scene} scene */
export function setUpFeed(scene) {
  const feed = byId("feed", HTMLElement);
  /** @type {HTMLElement[]} */
  let waiting = [];
  onPick(feed, "id", (id) =>
    scene.figures.has(BigInt(id)) ? scene.reveal(BigInt(id)) : toast("That monster is gone"),
  );
  scene.on("level", () => {
    waiting = [];
    show(
      feed,
      h(
        "p.muted",
        {},
        "What monsters decide shows here. They sleep while no player is near, so join and walk up to one.",
      ),
    );
  });
  scene.on("look", ({ happenings }) => {
    const fresh = happenings.slice(-ENTRIES_PER_LOOK_MAX).flatMap((happening) => entryOf(scene, happening));
    waiting = [...fresh.reverse(), ...waiting].slice(0, ENTRIES_MAX);
    // It holds still under the pointer, so that an entry can be read and clicked.
    if (!waiting.length || (feed.matches(":hover") && feed.querySelector(".entry"))) return;
    feed.replaceChildren(...[...waiting.splice(0), ...feed.querySelectorAll(".entry")].slice(0, ENTRIES_MAX));
  });
}
