// What passes in a moment: speech, calls for help, summons, marked ground and hits. It runs on game time.

/** @import { Scene } from "../scene.js" */
/** @import { Event, Vec3 } from "../wire/protocol.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Labels } from "./labels.js" */
import { radiusOf } from "./figures.js";
import { colour } from "./palette.js";

/**
 * @typedef {{shape: "bubble", text: string} | {shape: "number", text: string, tone: string}
 *   | {shape: "ring", metres: number, tone: string, text: string} | {shape: "link", other: bigint}
 *   | {shape: "area", centre: Vec3, metres: number}} Shape
 * @typedef {Shape & {id: bigint, start: number, seconds: number}} Effect
 */

const EFFECTS_MAX = 150;
const SUMMON_METRES = 3;

export class Effects {
  /** @type {Effect[]} */
  #all = [];

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    scene.on("level", () => (this.#all = []));
  }

  /** @param {Event} event */
  addHappening(event) {
    const { line, helpCall, summon, place, order, reason } = event.decision ?? {};
    const area = event.swung?.area;
    if (line) this.#add(event, 3.5, { shape: "bubble", text: line.text });
    if (helpCall)
      this.#add(event, 1.8, { shape: "ring", metres: helpCall.radius, tone: "help", text: "calls for help" });
    if (summon)
      this.#add(event, 1.8, { shape: "ring", metres: SUMMON_METRES, tone: "summon", text: `summons ${summon.count}` });
    const direction = place ? `places ${place.count}` : order?.order.replace("_", " ");
    if (direction) this.#add(event, 1.8, { shape: "ring", metres: 1, tone: "summon", text: direction });
    if (reason?.cause === "help_called" || (reason?.cause === "under_orders" && event.decision?.chase))
      this.#add(event, 1.5, { shape: "link", other: reason.otherId });
    if (event.swung && area?.centre) {
      this.#add(event, event.swung.windUpMs / 1000, { shape: "area", centre: area.centre, metres: area.radius });
    }
  }

  /**
   * Only those that the viewer's own player gives or takes.
   * @param {Event} event
   */
  addHit(event) {
    const [{ hit, healed }, { me }] = [event, this.scene];
    if (event.entityId !== me && (hit ?? healed)?.sourceId !== me) return;
    const text = hit?.outcome === "hit" ? `${hit.damage}` : hit?.outcome.replaceAll("_", " ");
    if (text) this.#add(event, 0.9, { shape: "number", text, tone: event.entityId === me ? "fighting" : "text" });
    if (healed) this.#add(event, 0.9, { shape: "number", text: `+${healed.amount}`, tone: "player" });
  }

  /**
   * @param {Event} event
   * @param {number} seconds
   * @param {Shape} shape
   */
  #add({ entityId, tick }, seconds, shape) {
    this.#all.unshift({ ...shape, id: entityId, start: tick / (this.scene.look?.tickRate ?? 1), seconds });
    this.#all.splice(EFFECTS_MAX);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {Labels} labels
   */
  draw(pen, camera, labels) {
    const { scene } = this;
    this.#all = this.#all.filter((effect) => scene.seconds < effect.start + effect.seconds);
    // Speech gets its room first.
    for (const effect of this.#all.toSorted((a, b) => Number(b.shape === "bubble") - Number(a.shape === "bubble"))) {
      const figure = scene.figures.get(effect.id);
      if (!figure || !scene.isOnFloor(figure)) continue;
      const age = Math.max(scene.seconds - effect.start, 0) / effect.seconds;
      const [left, top] = [camera.left(figure.x), camera.top(figure.z)];
      const above = top - radiusOf(figure, camera) - 9;
      const hasRoomForText = camera.scale >= 4 && camera.sees(figure);
      pen.globalAlpha = Math.min((1 - age) * 6, 1);
      pen.lineWidth = 1.5;
      pen.beginPath();
      if (effect.shape === "ring") {
        pen.arc(left, top, effect.metres * camera.scale * Math.min(0.15 + age * 3, 1), 0, 2 * Math.PI);
        paint(pen, effect.tone, "14");
        if (hasRoomForText) labels.plain(effect.text, left, top + 26, effect.tone, "600 11px");
      } else if (effect.shape === "area") {
        pen.globalAlpha = 0.4 + 0.6 * age;
        pen.arc(
          camera.left(effect.centre.x),
          camera.top(effect.centre.z),
          effect.metres * camera.scale,
          0,
          2 * Math.PI,
        );
        paint(pen, "fighting", "55");
      } else if (effect.shape === "link") {
        const other = scene.figures.get(effect.other) ?? figure;
        pen.moveTo(left, top);
        pen.lineTo(camera.left(other.x), camera.top(other.z));
        paint(pen, "help", "00");
      } else if (hasRoomForText && effect.shape === "bubble") {
        labels.bubble(effect.text, left, above);
      } else if (hasRoomForText && effect.shape === "number") {
        labels.plain(effect.text, left, above - 14 - age * 18, effect.tone, "700 13px");
      }
    }
    pen.globalAlpha = 1;
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} tone
 * @param {string} fillOpacity Two hexadecimal digits.
 */
function paint(pen, tone, fillOpacity) {
  [pen.strokeStyle, pen.fillStyle] = [colour(tone), colour(tone) + fillOpacity];
  pen.fill();
  pen.stroke();
}
