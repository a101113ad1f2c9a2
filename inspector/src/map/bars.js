// Draws the bars over a body: HP, then resources, then the cast that is under way.

/** @import { Figure, Scene } from "../scene.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Labels } from "./labels.js" */
import { Mode } from "../aggrod-client.js";
import { castOf, progressOf, shieldOf } from "../combat.js";
import { seconds } from "../ui/parts.js";
import { isDetailed, radiusOf } from "./figures.js";
import { FONT, colour, toneOfCast, toneOfResource } from "./palette.js";

/** Heights in pixels, with the gap below. A cast bar is tall where it has words in it. */
const [THIN, TALL] = [4, 15];
/** From the body to its lowest bar, which leaves room for its facing. */
const CLEARANCE = 9;
/** With more in view than this, or from farther away, only those who are picked have words in a cast bar. */
const WORDS = { most: 120, scale: 8 };

export class Bars {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {Scene} scene
   * @param {Figure[]} shown
   */
  constructor(pen, camera, scene, shown) {
    this.pen = pen;
    this.camera = camera;
    this.scene = scene;
    this.shown = shown;
  }

  /**
   * Where speech and numbers can start.
   * @param {Figure} figure
   */
  topOf(figure) {
    const { marker } = figure;
    const castHeight = castOf(marker) ? (this.#hasWords(figure) ? TALL : THIN) : 0;
    const height = THIN * (1 + marker.resources.length) + castHeight;
    return Math.round(this.camera.top(figure.z) - radiusOf(figure, this.camera) - CLEARANCE - height);
  }

  /** @param {Figure} figure */
  #hasWords({ marker }) {
    const { scene, camera, shown } = this;
    return marker.id === scene.selected || (shown.length <= WORDS.most && camera.scale >= WORDS.scale);
  }

  /**
   * Those who are whole and at rest have none.
   * @param {Labels} labels
   */
  draw(labels) {
    if (!isDetailed(this.camera, this.shown)) return;
    for (const figure of this.shown) {
      const { marker } = figure;
      const isTouched = marker.hp < marker.maxHp || castOf(marker) || shieldOf(marker);
      const hasResourceInPlay = marker.resources.some(
        ({ value, maximum }) => value < maximum || marker.mode !== Mode.IDLE,
      );
      if (marker.hp && (isTouched || hasResourceInPlay)) this.#drawOver(figure, labels);
    }
  }

  /**
   * @param {Figure} figure
   * @param {Labels} labels
   */
  #drawOver(figure, labels) {
    const [{ pen, camera, scene }, { marker }] = [this, figure];
    const [{ hp, maxHp, resources }, cast] = [marker, castOf(marker)];
    const words = cast && this.#hasWords(figure) ? `${cast.skill} ${seconds(scene.msLeft(cast))}` : "";
    if (words) pen.font = `600 10px ${FONT}`;
    const width = Math.round(
      Math.max(radiusOf(figure, camera) * 2 + 10, words ? pen.measureText(words).width + 10 : 0),
    );
    const [left, first] = [Math.round(camera.left(figure.x) - width / 2), this.topOf(figure)];
    let top = first;
    /**
     * @param {number} share
     * @param {string} tone
     */
    const bar = (share, tone, height = THIN) => {
      pen.fillStyle = colour("void");
      pen.fillRect(left - 1, top - 1, width + 2, height + 1);
      pen.fillStyle = colour(tone);
      pen.fillRect(left, top, Math.ceil(width * share), height - 1);
      top += height;
    };
    bar(hp / maxHp, hp > maxHp / 2 ? "player" : hp > maxHp / 4 ? "fleeing" : "fighting");
    const shield = Math.ceil(width * Math.min(shieldOf(marker) / maxHp, 1));
    if (shield) {
      pen.fillStyle = colour("text");
      pen.fillRect(left + Math.min(Math.ceil((width * hp) / maxHp), width - shield), first, shield, THIN - 1);
    }
    resources.forEach(({ value, maximum }, at) => bar(value / maximum, toneOfResource(at)));
    if (!cast) return;
    bar(progressOf(cast, scene.msLeft(cast)), toneOfCast(cast), words ? TALL : THIN);
    if (!words) return;
    pen.fillStyle = colour("text");
    pen.fillText(words, left + width / 2, top - TALL / 2);
    labels.reserve({ left, top: first, width, height: top - first });
  }
}
