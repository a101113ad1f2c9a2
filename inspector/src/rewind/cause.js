// Which of a killer's decisions led to a death.

/** @import * as pb from "../aggrod-client.js" */
import { decisionIn } from "../combat.js";

/** @typedef {{tick: number, text: string, decision: pb.Decision | undefined}} Decided */
/** @typedef {Decided & {link: string}} Cause `link` says how sure the connection is. */

/**
 * The killer's decisions up to the death, oldest first. A mind forgets all but 8, and the happenings cover 10 s.
 * @param {pb.Stretch} death
 * @param {pb.Explanation | undefined} mind As it was a tick before, as the last death of a fight resets it.
 * @param {pb.Happening[]} happenings Up to the death itself.
 * @param {number} tickRate
 * @returns {Decided[]}
 */
function decisionsOf({ fromTick, entityId }, mind, happenings, tickRate) {
  const remembered = (mind?.decisions ?? []).map(({ ageMs, text, decision }) => {
    return { tick: Number(fromTick) - 1 - Math.round((Number(ageMs) * tickRate) / 1000), text, decision };
  });
  const told = happenings
    .filter(({ event }) => event?.entityId === entityId && decisionIn(event))
    .map(({ event, text }) => ({ tick: Number(event?.tick), text, decision: decisionIn(event) }));
  return [...remembered, ...told].sort((a, b) => a.tick - b.tick);
}

/**
 * Nothing for a death that no monster has dealt.
 * @param {pb.Stretch} death
 * @param {pb.Explanation | undefined} mind Of `death.entityId`, a tick before.
 * @param {pb.LookResponse} look At the tick of the death.
 * @returns {Cause | undefined}
 */
export function causeOf(death, mind, { happenings, markers, kinds, tickRate }) {
  const nameOf = (/** @type {bigint} */ id) =>
    kinds[markers.find((marker) => marker.id === id)?.kind ?? -1]?.name ?? "";
  const at = happenings.findLastIndex(({ event }) => {
    const isByIt = event?.kind.case === "died" && event.kind.value.killerId === death.entityId;
    return isByIt && event.tick === death.fromTick && death.text.startsWith(`${nameOf(event.entityId)} `);
  });
  if (at < 0) return undefined;
  const victim = happenings[at].event?.entityId;
  const decisions = decisionsOf(death, mind, happenings.slice(0, at), tickRate);
  // The lane has the blow only in words. If their form changes, the later tests below still find a decision.
  const skill = /\((\S+), \d+ damage\)$/.exec(death.text)?.[1];
  const isBasic = skill === "attack";
  /** @type {[link: string, fits: (kind: pb.Decision["kind"] | undefined, what: string[]) => boolean][]} */
  const tests = [
    ["The decision behind it", (_, what) => !isBasic && what.some((word) => word === skill)],
    ["Why it was attacking them", (kind) => isBasic && kind?.case === "chase" && kind.value.targetId === victim],
    // A bomb or a poison strikes under another name than the skill that has brought it.
    ["Its last skill on them", (kind) => !isBasic && kind?.case === "cast" && kind.value.targetId === victim],
    ["Its last skill before that", (kind) => !isBasic && kind?.case === "cast"],
    ["Its last decision before that", () => true],
  ];
  for (const [link, fits] of tests) {
    const decided = decisions.findLast(({ decision, text }) => fits(decision?.kind, text.split(":")[0].split(" ")));
    if (decided) return { ...decided, link };
  }
  return undefined;
}
