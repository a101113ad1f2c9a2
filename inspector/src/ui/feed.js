// The zone's latest decisions, newest first.

/** @import { Scene } from "../scene.js" */
/** @import { Event, Happening, Line } from "../aggrod-client.js" */
import { decisionIn, textIn } from "../combat.js";
import { byId, h, onPick, show } from "./dom.js";
import { toast } from "./notices.js";
import { clockTime, seconds, tinted, withReason } from "./parts.js";

const ENTRIES_MAX = 60;
/** In a busy zone, more could not be read. */
const ENTRIES_PER_LOOK_MAX = 6;
/**
 * By the kind of decision.
 * @type {Record<string, string>}
 */
const TONES = {
  chase: "fighting",
  flee: "fleeing",
  hide: "fleeing",
  beg: "begging",
  goHome: "returning",
  helpCall: "help",
  summon: "summon",
  place: "summon",
  order: "summon",
  withdraw: "summon",
};
const TURNS = new Map([
  ["encounter_start", { says: "starts", tone: "accent" }],
  ["encounter_win", { says: "is won", tone: "player" }],
  ["encounter_wipe", { says: "ends in a wipe", tone: "fighting" }],
]);

/**
 * The start or end of an encounter, if it is one.
 * @param {Event | undefined} event
 */
function turnOf(event) {
  const turn = event?.word && TURNS.get(event.word.name);
  return turn && event.word && { ...turn, name: `Encounter ${textIn(event.word, "encounter")}` };
}

/** @param {Line} line */
function quoteOf({ text, translations }) {
  return h(
    "q",
    {
      title: Object.entries(translations)
        .map(([key, value]) => `${key}: ${value}`)
        .join("\n"),
    },
    text,
  );
}

/** @param {Event} event */
function toneOf(event) {
  const decision = decisionIn(event);
  return decision ? (TONES[decision.kind.case ?? ""] ?? "panel") : "dead";
}

/**
 * @param {Scene} scene
 * @param {Happening} happening
 */
function entryOf(scene, { event, text }) {
  if (!event) return [];
  // An encounter's end may take away the monster that tells of it.
  const [turn, line] = [turnOf(event), decisionIn(event)?.line];
  const figure = scene.figures.get(event.entityId) ?? scene.departed.get(event.entityId);
  const name = turn?.name ?? figure?.kind.name ?? (scene.isPast ? "One who has gone" : undefined);
  if (name === undefined) return [];
  const words = h("div", {}, h("b", {}, name), " ", withReason(turn?.says ?? text), line && h("p", {}, quoteOf(line)));
  const second = Number(event.tick) / (scene.look?.tickRate ?? 1);
  const time = h("span", {}, scene.isPast ? seconds(second * 1000) : clockTime(second));
  const attributes = { "data-id": `${event.entityId}`, ...tinted(turn?.tone ?? toneOf(event)) };
  return [h(turn ? "div.entry.encounter" : "div.entry", attributes, time, words)];
}

/**
 * The latest few. A summons would be lost behind the chases that it brings, so those give way first, and an
 * encounter's start and end never do.
 * @param {Happening[]} happenings
 * @param {number} count
 */
function sampleOf(happenings, count) {
  /** @param {Happening} happening */
  const rank = ({ event }) => Number(decisionIn(event)?.kind.case !== "chase");
  const told = happenings.filter(
    ({ event }) => decisionIn(event)?.kind.case !== "settle" && event?.kind.case !== "swung",
  );
  const kept = new Set(told.toSorted((a, b) => rank(a) - rank(b)).slice(-count));
  return told.filter((happening) => kept.has(happening) || turnOf(happening.event));
}

/** @param {Scene} scene */
export function setUpFeed(scene) {
  const feed = byId("feed", HTMLElement);
  /** @type {HTMLElement[]} */
  let waiting = [];
  /**
   * What the live zone's feed had when the page went to the past.
   * @type {Node[]}
   */
  let live = [];
  let hasJumped = false;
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
  scene.on("past", () => {
    if (scene.isPast) live = [...waiting.splice(0), ...feed.childNodes];
    else feed.replaceChildren(...live);
  });
  scene.on("jump", () => {
    [waiting, hasJumped] = [[], scene.isPast];
    feed.replaceChildren(h("p.muted", {}, "Nothing was decided in the 10 s before this tick."));
  });
  scene.on("look", ({ happenings }) => {
    const sample = sampleOf(happenings, hasJumped ? ENTRIES_MAX : ENTRIES_PER_LOOK_MAX);
    const fresh = sample.flatMap((happening) => entryOf(scene, happening));
    hasJumped = false;
    waiting = [...fresh.reverse(), ...waiting].slice(0, ENTRIES_MAX);
    // It holds still under the pointer, so that an entry can be read and clicked.
    if (!waiting.length || (feed.matches(":hover") && feed.querySelector(".entry"))) return;
    feed.replaceChildren(...[...waiting.splice(0), ...feed.querySelectorAll(".entry")].slice(0, ENTRIES_MAX));
  });
}
