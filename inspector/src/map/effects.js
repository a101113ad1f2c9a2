// What passes in a moment: speech, calls for help, summons and hits. It runs on game time.

/** @import { Figure, Scene } from "../scene.js" */
/** @import { Event } from "../aggrod-client.js" */
/** @import { Bars } from "./bars.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Labels } from "./labels.js" */
import { Cause, Outcome, nameOf } from "../aggrod-client.js";
import { decisionIn, numberIn, textIn } from "../combat.js";
import { colour } from "./palette.js";

/**
 * @typedef {{shape: "bubble", text: string} | {shape: "number", text: string, tone: string}
 *   | {shape: "ring", metres: number, tone: string, text: string} | {shape: "link", other: bigint}} Shape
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
    scene.on("jump", () => (this.#all = []));
  }

  /** @param {Event} event */
  addHappening(event) {
    const { line, kind, reason } = decisionIn(event) ?? {};
    if (line) this.#add(event, 3.5, { shape: "bubble", text: line.text });
    if (kind?.case === "helpCall")
      this.#add(event, 1.8, { shape: "ring", metres: kind.value.radius, tone: "help", text: "calls for help" });
    if (kind?.case === "summon")
      this.#add(event, 1.8, {
        shape: "ring",
        metres: SUMMON_METRES,
        tone: "summon",
        text: `summons ${kind.value.count}`,
      });
    const direction =
      kind?.case === "place"
        ? `places ${kind.value.count}`
        : kind?.case === "order" && kind.value.order.replace("_", " ");
    if (direction) this.#add(event, 1.8, { shape: "ring", metres: 1, tone: "summon", text: direction });
    if (reason?.cause === Cause.HELP_CALLED || (reason?.cause === Cause.UNDER_ORDERS && kind?.case === "chase"))
      this.#add(event, 1.5, { shape: "link", other: reason.otherId });
  }

  /**
   * From the stream of the viewer's own player.
   * @param {Event} event
   */
  addEvent(event) {
    const [{ word, entityId }, { me, selected }] = [event, this.scene];
    if (word?.name === "lock")
      this.#add(event, 1.8, { shape: "number", text: `${textIn(word, "school")} locked`, tone: "help" });
    if (word?.name === "absorb" && (entityId === me || entityId === selected))
      this.#add(event, 0.9, { shape: "number", text: `${numberIn(word, "amount")} absorbed`, tone: "muted" });
    this.#addHit(event);
  }

  /**
   * Only those that the viewer's own player gives or takes.
   * @param {Event} event
   */
  #addHit(event) {
    const [{ kind }, { me }] = [event, this.scene];
    const [hit, healed] = [
      kind.case === "hit" ? kind.value : undefined,
      kind.case === "healed" ? kind.value : undefined,
    ];
    if (event.entityId !== me && (hit ?? healed)?.sourceId !== me) return;
    // A skill that does no damage, or a hit that a shield has taken whole.
    if (hit?.outcome === Outcome.HIT && !hit.damage) return;
    const text =
      hit?.outcome === Outcome.HIT ? `${hit.damage}` : hit && nameOf(Outcome, hit.outcome).replaceAll("_", " ");
    if (text) this.#add(event, 0.9, { shape: "number", text, tone: event.entityId === me ? "fighting" : "text" });
    if (healed) this.#add(event, 0.9, { shape: "number", text: `+${healed.amount}`, tone: "player" });
  }

  /**
   * @param {Event} event
   * @param {number} seconds
   * @param {Shape} shape
   */
  #add({ entityId, tick }, seconds, shape) {
    this.#all.unshift({ ...shape, id: entityId, start: Number(tick) / (this.scene.look?.tickRate ?? 1), seconds });
    this.#all.splice(EFFECTS_MAX);
  }

  /**
   * Fades each that is on the floor shown, and has it drawn.
   * @param {CanvasRenderingContext2D} pen
   * @param {(effect: Effect, figure: Figure, age: number) => void} draw
   */
  #each(pen, draw) {
    const { scene } = this;
    this.#all = this.#all.filter((effect) => scene.seconds < effect.start + effect.seconds);
    // Speech gets its room first.
    for (const effect of this.#all.toSorted((a, b) => Number(b.shape === "bubble") - Number(a.shape === "bubble"))) {
      const figure = scene.figures.get(effect.id);
      if (!figure || !scene.isOnFloor(figure)) continue;
      const age = Math.max(scene.seconds - effect.start, 0) / effect.seconds;
      pen.globalAlpha = Math.min((1 - age) * 6, 1);
      draw(effect, figure, age);
    }
    pen.globalAlpha = 1;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   */
  drawLines(pen, camera) {
    pen.lineWidth = 1.5;
    this.#each(pen, (effect, figure, age) => {
      const [left, top] = [camera.left(figure.x), camera.top(figure.z)];
      pen.beginPath();
      if (effect.shape === "ring") {
        pen.arc(left, top, effect.metres * camera.scale * Math.min(0.15 + age * 3, 1), 0, 2 * Math.PI);
        paint(pen, effect.tone, "14");
      } else if (effect.shape === "link") {
        const other = this.scene.figures.get(effect.other) ?? figure;
        pen.moveTo(left, top);
        pen.lineTo(camera.left(other.x), camera.top(other.z));
        paint(pen, "help", "00");
      }
    });
  }

  /**
   * @param {Labels} labels
   * @param {Camera} camera
   * @param {Bars} bars
   */
  drawWords(labels, camera, bars) {
    this.#each(labels.pen, (effect, figure, age) => {
      if (camera.scale < 4 || !camera.sees(figure)) return;
      const [left, above] = [camera.left(figure.x), bars.topOf(figure) - 1];
      if (effect.shape === "ring") labels.plain(effect.text, left, camera.top(figure.z) + 26, effect.tone, "600 11px");
      if (effect.shape === "bubble") labels.bubble(effect.text, left, above);
      if (effect.shape === "number") labels.plain(effect.text, left, above - 14 - age * 18, effect.tone, "700 13px");
    });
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
