// Text on the map. Whatever is placed first keeps its room, and what would cover it is left out.

/** @import { Figure, Scene } from "../scene.js" */
/** @import { Camera } from "./camera.js" */
import { Mode, Role } from "../aggrod-client.js";
import { withStacks } from "../combat.js";
import { radiusOf } from "./figures.js";
import { FONT, colour } from "./palette.js";

const CHARS_MAX = 48;
/** With more in view than this, only those who are picked are named. */
const NAMES_MAX = 120;
/** Pixels to a metre from which those in a fight are named, and from which all are. */
const NAME_SCALES = { fighting: 6, all: 16 };
const STATUSES_MAX = 4;
/** A status with less than this left is counted down. */
const COUNTDOWN_MS = 10_000;
const ROW_PIXELS = 13;
/** In a melee, the name of someone with a status may move down this far to find room. */
const ROWS_DOWN_MAX = 5;

export class Labels {
  /** @type {{left: number, top: number, width: number, height: number}[]} */
  #taken = [];

  /** @param {CanvasRenderingContext2D} pen */
  constructor(pen) {
    this.pen = pen;
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];
  }

  /** @param {{left: number, top: number, width: number, height: number}} box Of something that text must not cover. */
  reserve(box) {
    this.#taken.push(box);
  }

  /**
   * @param {number} middle
   * @param {number} top
   * @param {number} width
   * @param {number} height
   */
  #claim(middle, top, width, height) {
    const left = middle - width / 2;
    const isTaken = this.#taken.some(
      (box) =>
        left < box.left + box.width && box.left < left + width && top < box.top + box.height && box.top < top + height,
    );
    return !isTaken && this.#taken.push({ left, top, width, height }) > 0;
  }

  /**
   * @param {string} text
   * @param {number} middle
   * @param {number} top
   * @param {string} tone
   * @returns {boolean} Whether there was room.
   */
  plain(text, middle, top, tone, font = "11px") {
    const [{ pen }, shown] = [this, shorten(text)];
    pen.font = `${font} ${FONT}`;
    if (!this.#claim(middle, top, pen.measureText(shown).width + 4, ROW_PIXELS)) return false;
    [pen.strokeStyle, pen.fillStyle, pen.lineWidth, pen.lineJoin] = [`${colour("void")}bb`, colour(tone), 3, "round"];
    pen.strokeText(shown, middle, top + 7);
    pen.fillText(shown, middle, top + 7);
    return true;
  }

  /**
   * @param {string} text
   * @param {number} middle
   * @param {number} tip
   */
  bubble(text, middle, tip) {
    const [{ pen }, shown] = [this, shorten(text)];
    pen.font = `12px ${FONT}`;
    const [width, top] = [pen.measureText(shown).width + 16, tip - 27];
    if (!this.#claim(middle, top, width, 24)) return;
    pen.fillStyle = colour("text");
    pen.beginPath();
    pen.roundRect(middle - width / 2, top, width, 22, 7);
    pen.moveTo(middle + 5, top + 22);
    pen.lineTo(middle, tip);
    pen.lineTo(middle - 5, top + 22);
    pen.fill();
    pen.fillStyle = colour("void");
    pen.fillText(shown, middle, top + 11.5);
  }

  /**
   * A question mark over each that is suspicious.
   * @param {Camera} camera
   * @param {Figure[]} shown
   */
  doubts(camera, shown) {
    for (const figure of shown.filter(({ marker }) => marker.suspicious).slice(0, NAMES_MAX)) {
      const top = camera.top(figure.z) - radiusOf(figure, camera) - 20;
      this.plain("?", camera.left(figure.x), top, "fleeing", "bold 15px");
    }
  }

  /**
   * Each with its statuses under it.
   * @param {Camera} camera
   * @param {Scene} scene
   * @param {Figure[]} shown
   * @param {Figure | undefined} hovered
   */
  names(camera, scene, shown, hovered) {
    const picked = [hovered, scene.figures.get(scene.selected), scene.figures.get(scene.me)];
    const players = shown.filter(({ kind }) => kind.role === Role.PLAYER && camera.scale >= NAME_SCALES.fighting);
    const monsters = shown.filter(({ kind, marker }) => {
      const scale = marker.mode === Mode.IDLE ? NAME_SCALES.all : NAME_SCALES.fighting;
      return kind.role !== Role.PLAYER && marker.hp > 0 && camera.scale >= scale;
    });
    const others = shown.length <= NAMES_MAX ? [...players, ...monsters] : [];
    const named = new Set();
    for (const [at, figure] of [...picked, ...others].entries()) {
      // Only the names of those who are picked may cover someone.
      if (at === picked.length) this.#taken.push(...shown.map((body) => boxOf(body, camera)));
      if (!figure || !scene.isOnFloor(figure) || named.has(figure)) continue;
      named.add(figure);
      const tone = figure.kind.role === Role.PLAYER ? "player" : picked.includes(figure) ? "text" : "muted";
      this.#name(camera, scene, figure, tone);
    }
  }

  /**
   * Statuses are shown only under their bearer's name, or they would seem to be a neighbour's.
   * @param {Camera} camera
   * @param {Scene} scene
   * @param {Figure} figure
   * @param {string} tone
   */
  #name(camera, scene, figure, tone) {
    const [middle, top] = [camera.left(figure.x), camera.top(figure.z) + radiusOf(figure, camera) + 8];
    const statuses = figure.marker.statuses.toSorted((a, b) => b.stacks - a.stacks).slice(0, STATUSES_MAX);
    let row = 0;
    while (!this.plain(figure.kind.name, middle, top + row++ * ROW_PIXELS, tone)) {
      if (!statuses.length || row > ROWS_DOWN_MAX) return;
    }
    if (figure.marker.using)
      this.plain(`uses ${figure.marker.using}`, middle, top + row++ * ROW_PIXELS, "place", "10px");
    for (const status of statuses) {
      const time =
        status.remainingMs && status.remainingMs < COUNTDOWN_MS ? ` ${Math.ceil(scene.msLeft(status) / 1000)} s` : "";
      this.plain(withStacks(status) + time, middle, top + row++ * ROW_PIXELS, "fleeing", "10px");
    }
  }
}

/**
 * @param {Figure} figure
 * @param {Camera} camera
 */
function boxOf(figure, camera) {
  const radius = radiusOf(figure, camera);
  return {
    left: camera.left(figure.x) - radius,
    top: camera.top(figure.z) - radius,
    width: 2 * radius,
    height: 2 * radius,
  };
}

/** @param {string} text */
function shorten(text) {
  return text.length > CHARS_MAX ? `${[...text].slice(0, CHARS_MAX - 1).join("")}…` : text;
}
