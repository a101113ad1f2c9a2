// A monster's state and mind, section by section.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Child } from "./dom.js" */
/** @import { Pin } from "./pins.js" */
/** @import { Section } from "./sections.js" */
import { castOf } from "../combat.js";
import { rangesOf } from "../map/ranges.js";
import { h } from "./dom.js";
import { castMeter, resourceMeters, statusBadge, threatMeters } from "./gauges.js";
import { graphSection } from "./graphs.js";
import { meter, muted, seconds, tinted, variableBadge, withReason } from "./parts.js";

/** In pixels, as the style sheet has them. */
const [METER, LINE] = [26, 21];

/** @param {Child[]} badges */
const chips = (badges) => [badges.length > 0 && h("div.chips", {}, badges)];

/**
 * @param {bigint} ageMs
 * @param {Child[]} words
 */
const past = (ageMs, words) =>
  h("div.entry", {}, h("span", { title: "ago" }, seconds(Number(ageMs))), h("div", {}, words));

/** @param {pb.Cooldown} cooldown */
function cooldownBar({ name, remainingMs, fullMs }) {
  return meter(name, remainingMs ? seconds(remainingMs) : "ready", remainingMs / (fullMs || 1), "accent");
}

/**
 * @param {pb.RuleStanding} rule
 * @param {Pin} pin
 */
function ruleRow({ name, action, uses, whyNot }, pin) {
  const facts = [name !== action && action, uses > 0 && `fired ${uses}×`].filter(Boolean).join(", ");
  return h("p.rule", {}, pin("rule", name), h("b", {}, name), facts && ` (${facts})`, ": ", muted(whyNot));
}

/** @param {pb.PlanStanding} plan */
function planOf({ text, aims, steps, done, rivals }) {
  const head = steps.length === 0 ? "No plan." : aims.length > 0 && `For ${aims.join(", ")}`;
  const rows = steps.map((step, at) =>
    at === done ? h("li.active", { "data-in-view": `${text} ${at}` }, step) : h(at < done ? "li.done" : "li", {}, step),
  );
  return h(
    "section",
    { "aria-label": `Plan: ${text}` },
    h("b", {}, text),
    head && h("p", {}, head),
    rows.length > 0 && h("ol.plan", {}, rows),
    rivals.map(({ name, whyNot }) => h("p", {}, "Not ", h("b", {}, name), ": ", muted(whyNot))),
  );
}

/** @param {pb.Standing} standing */
function standingBadges({ faction, tags, numbers }) {
  const values = Object.entries(numbers)
    .map(([key, value]) => `${key} = ${value}`)
    .sort();
  return [faction && `faction ${faction}`, ...tags, ...values].filter(Boolean).map((text) => h("span.badge", {}, text));
}

/**
 * What a player has too.
 * @param {pb.Marker} marker
 * @returns {Section[]}
 */
export function bodySections(marker) {
  const cast = castOf(marker);
  const [statuses, standing] = [marker.statuses.map(statusBadge), marker.standing && standingBadges(marker.standing)];
  return [
    { id: "cast", title: "Cast", content: [cast && castMeter(cast)], pixels: [METER, METER], empty: "None" },
    { id: "resources", title: "Resources", content: resourceMeters(marker.resources), pixels: [METER, 4 * METER] },
    { id: "statuses", title: "Statuses", content: chips(statuses), pixels: [2 * METER, 3 * METER], empty: "None" },
    { id: "standing", title: "Standing", content: chips(standing ?? []), pixels: [METER, 3 * METER] },
  ];
}

/**
 * What it is doing now comes first, so that it shows without scrolling.
 * @param {pb.Explanation} mind
 * @param {Pin} pin
 * @returns {Section[]}
 */
export function presentSections(mind, pin) {
  const aggro = [
    ...threatMeters(mind.aggro, mind.monster?.stance?.targetId),
    mind.whyCalm && h("p", {}, "It starts no fight: ", muted(mind.whyCalm)),
    ...mind.heldUp.map((why) => h("p", {}, "Held up: ", muted(why))),
  ];
  return [
    graphSection(mind, pin),
    { id: "plans", title: "Plans", content: mind.plans.map(planOf), pixels: [7 * LINE, 10 * LINE] },
    { id: "aggro", title: "Aggro list", content: aggro, pixels: [2.5 * METER, 5.5 * METER], empty: "Nobody" },
  ];
}

/**
 * @param {pb.Explanation} mind
 * @param {Pin} pin
 * @returns {Section[]}
 */
export function reasonSections(mind, pin) {
  const decisions = mind.decisions.map(({ ageMs, text }) => past(ageMs, withReason(text))).reverse();
  const transitions = mind.transitions.map(({ ageMs, from, to, when }) =>
    past(ageMs, [`${from} to ${to}: `, muted(when)]),
  );
  const hasStates = mind.graphs.some(({ active, outline }) => [...active, ...outline].some(({ state }) => state));
  const ranges = rangesOf(mind).map(({ name, metres, tone }) =>
    h("span.badge", tinted(tone), `${name} ${Number(metres.toFixed(1))} m`),
  );
  const [rules, notes] = [mind.rules.map((rule) => ruleRow(rule, pin)), mind.notes.map((note) => h("p", {}, note))];
  // Each rule or skill that cools down adds a bar to that of the basic attack.
  const cooldownRoom = Math.min(1 + rules.length + mind.graphs.length, 3.5) * METER;
  return [
    {
      id: "decisions",
      title: "Recent decisions",
      content: decisions,
      pixels: [10 * LINE, 10 * LINE],
      empty: "None yet",
    },
    {
      id: "rules",
      title: "Why each rule is not firing",
      content: rules,
      pixels: [Math.min(2 * rules.length, 12) * LINE, 12 * LINE],
    },
    {
      id: "cooldowns",
      title: "Cooldowns",
      content: mind.cooldowns.map(cooldownBar),
      pixels: [cooldownRoom, 6.5 * METER],
      empty: "None",
    },
    {
      id: "variables",
      title: "Variables",
      content: chips(mind.variables.map(variableBadge)),
      pixels: [METER, 4 * METER],
    },
    {
      id: "transitions",
      title: "Recent transitions",
      content: transitions.reverse(),
      pixels: [5 * LINE, 8 * LINE],
      empty: hasStates ? "None yet" : undefined,
    },
    { id: "ranges", title: "Ranges", content: chips(ranges), pixels: [METER, 3 * METER] },
    { id: "notes", title: "In the world", content: notes, pixels: [3 * LINE, 8 * LINE] },
  ];
}
