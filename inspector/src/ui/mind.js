// A monster's state and mind, section by section.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Child } from "./dom.js" */
import { Mode } from "../aggrod-client.js";
import { castOf } from "../combat.js";
import { rangesOf } from "../map/ranges.js";
import { h } from "./dom.js";
import { castMeter, resourceMeters, statusBadge, threatMeters } from "./gauges.js";
import { meter, muted, seconds, tinted, variableBadge, withReason } from "./parts.js";

/**
 * An empty one is left out.
 * @param {string} title
 * @param {Child[]} rows
 */
function section(title, rows, layout = "div") {
  return h("section", { "aria-label": title }, rows.some(Boolean) && [h("h2", {}, title), h(layout, {}, rows)]);
}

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

/** @param {pb.RuleStanding} rule */
function ruleRow({ name, action, uses, whyNot }) {
  const facts = [name !== action && action, uses > 0 && `fired ${uses}×`].filter(Boolean).join(", ");
  return h("p", {}, h("b", {}, name), facts && ` (${facts})`, ": ", muted(whyNot));
}

/** @param {pb.GraphStanding} graph */
function graphSection({ id, duty, whyPaused, outline }) {
  const rows = outline.map(({ depth, text, active, graph, line }) =>
    h(active ? "div.active" : "div", { "--depth": depth, title: `${graph}, line ${line}` }, text),
  );
  const note = whyPaused && h("p.muted", {}, `Not running: ${whyPaused}.`);
  return section(duty === "main" ? `Graph ${id}` : `Graph ${id} (${duty})`, [note, ...rows], "div.outline");
}

/** @param {pb.PlanStanding} plan */
function planSection({ text, aims, steps, done, rivals }) {
  const head = steps.length === 0 ? "No plan." : aims.length > 0 && `For ${aims.join(", ")}`;
  const rows = steps.map((step, at) => h(at === done ? "li.active" : at < done ? "li.done" : "li", {}, step));
  return section(`Plan: ${text}`, [
    head && h("p", {}, head),
    rows.length > 0 && h("ol.plan", {}, rows),
    ...rivals.map(({ name, whyNot }) => h("p", {}, "Not ", h("b", {}, name), ": ", muted(whyNot))),
  ]);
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
 */
export function describeBody(marker) {
  const cast = castOf(marker);
  // The row stays through a fight, so that what is below it does not jump at each cast.
  const rest = marker.mode === Mode.FIGHTING && meter("none", "", 0, "idle");
  return [
    section("Cast", [cast ? castMeter(cast) : rest]),
    section("Resources", resourceMeters(marker.resources)),
    section("Statuses", marker.statuses.map(statusBadge), "div.chips"),
    section("Standing", marker.standing ? standingBadges(marker.standing) : [], "div.chips"),
  ];
}

/** @param {pb.Explanation} mind */
export function describeMind(mind) {
  const ranges = rangesOf(mind).map(({ name, metres, tone }) =>
    h("span.badge", tinted(tone), `${name} ${Number(metres.toFixed(1))} m`),
  );
  const transitions = mind.transitions.map(({ ageMs, from, to, when }) =>
    past(ageMs, [`${from} to ${to}: `, muted(when)]),
  );
  return [
    section("Ranges", ranges, "div.chips"),
    section("Aggro list", threatMeters(mind.aggro, mind.monster?.stance?.targetId)),
    section(
      "Held up",
      mind.heldUp.map((why) => h("p", {}, why)),
    ),
    section("Why it starts no fight", [mind.whyCalm && h("p", {}, mind.whyCalm)]),
    section("Cooldowns", mind.cooldowns.map(cooldownBar)),
    ...mind.plans.map(planSection),
    section("Recent decisions", mind.decisions.map(({ ageMs, text }) => past(ageMs, withReason(text))).reverse()),
    section("Why each rule is not firing", mind.rules.map(ruleRow)),
    ...mind.graphs.map(graphSection),
    section(
      "In the world",
      mind.notes.map((note) => h("p", {}, note)),
    ),
    section("Variables", mind.variables.map(variableBadge), "div.chips"),
    section("Recent transitions", transitions.reverse()),
  ];
}
