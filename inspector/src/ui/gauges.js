// Someone's cast, resources, statuses and aggro list, as the panel and the play bar both show them.

/** @import * as pb from "../aggrod-client.js" */
import { progressOf, withStacks } from "../combat.js";
import { toneOfCast, toneOfResource } from "../map/palette.js";
import { h } from "./dom.js";
import { meter, muted, seconds } from "./parts.js";

/** One with more than this left is meant to last, and its time says nothing. */
const TIMED_MS_MAX = 3_600_000;

/** @param {pb.Cast} cast */
export function castMeter(cast) {
  const { skill, channel, interruptible, remainingMs } = cast;
  const facts = [channel && "channel", interruptible && "interruptible", seconds(remainingMs)];
  return meter(skill, facts.filter(Boolean).join(" · "), progressOf(cast, remainingMs), toneOfCast(cast));
}

/** @param {pb.Resource[]} resources */
export function resourceMeters(resources) {
  return resources.map(({ id, value, maximum }, at) =>
    meter(id, `${Math.floor(value)} of ${maximum}`, value / maximum, toneOfResource(at)),
  );
}

/** @param {pb.Status} status */
export function statusBadge(status) {
  const { effect, factor, lastingEffects, absorbs, remainingMs } = status;
  const facts = [
    factor !== undefined && `${effect} ${Math.round(factor * 100)}%`,
    ...lastingEffects.map((name) => (name === "absorb" ? `shield ${absorbs}` : name)),
    remainingMs > 0 && remainingMs <= TIMED_MS_MAX && seconds(remainingMs),
  ];
  const words = facts.filter(Boolean).join(" · ").replaceAll("_", " ");
  return h("span.badge", { title: effect }, withStacks(status), words && [" ", muted(words)]);
}

/**
 * @param {pb.AggroEntry[]} entries
 * @param {bigint | undefined} targetId
 */
export function threatMeters(entries, targetId) {
  const most = Math.max(...entries.map(({ threat }) => threat), 1);
  return entries.map(({ entityId, name, threat, canBeHit }) => {
    const isTarget = entityId !== 0n && entityId === targetId;
    const value = `${isTarget ? "target · " : ""}${canBeHit ? "" : "out of reach · "}${Math.round(threat)}`;
    return meter(name || "Someone out of view", value, threat / most, isTarget ? "fighting" : "idle");
  });
}
