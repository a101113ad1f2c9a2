// The map's canvas, drawn once for each frame of the display.

/** @import { Figure, Scene } from "../scene.js" */
/** @import { Tool } from "./pointer.js" */
import { darkness } from "../daylight.js";
import { byId } from "../ui/dom.js";
import { Bars } from "./bars.js";
import { Camera } from "./camera.js";
import { Effects } from "./effects.js";
import { drawFigures, radiusOf } from "./figures.js";
import { Labels } from "./labels.js";
import { captionMarks, drawGroundMarks, drawProjectiles, marksInView } from "./marks.js";
import { colour } from "./palette.js";
import { captionPlaces, drawPlaces } from "./places.js";
import { followPointer } from "./pointer.js";
import { drawRanges } from "./ranges.js";
import { Terrain } from "./terrain.js";

const CLICK_SLACK_PIXELS = 7;
/** Whatever is looked for is shown at least this large, in pixels to a metre. */
const FOCUS_SCALE = 16;
const NIGHT_OPACITY = 0.45;

export class MapView {
  canvas = byId("map", HTMLCanvasElement);
  camera = new Camera();
  /** @type {{left: number, top: number} | undefined} */
  pointer;
  /** @type {(point: {x: number, z: number}, figure: Figure | undefined, withShift: boolean) => void} */
  onClick = () => {};
  /** @type {Tool | undefined} */
  tool;
  /** @type {Terrain | undefined} */
  #terrain;
  /** @type {Figure[]} */
  #shown = [];
  #zone = "";
  #followed = 0n;

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.effects = new Effects(scene);
    scene.on("level", () => this.#takeLevel());
    scene.on("focus", (point) => {
      scene.followed = 0n;
      this.#centreOn(point, FOCUS_SCALE);
    });
    scene.on("look", ({ happenings }) => happenings.forEach(({ event }) => event && this.effects.addHappening(event)));
    followPointer(this);
    const pen = this.canvas.getContext("2d", { alpha: false });
    /** @param {number} now */
    const frame = (now) => {
      requestAnimationFrame(frame);
      if (pen) this.#draw(pen, now);
    };
    requestAnimationFrame(frame);
  }

  /**
   * The nearest, with the living before the dead.
   * @param {number} left
   * @param {number} top
   */
  figureAt(left, top) {
    const { camera } = this;
    /** @param {Figure} figure */
    const gap = (figure) =>
      Math.hypot(camera.left(figure.x) - left, camera.top(figure.z) - top) - radiusOf(figure, camera);
    const near = this.#shown.filter((figure) => figure.marker.id !== this.scene.me && gap(figure) < CLICK_SLACK_PIXELS);
    return near.sort((a, b) => Math.sign(b.marker.hp) - Math.sign(a.marker.hp) || gap(a) - gap(b)).at(0);
  }

  /** A zone that has only started again keeps its view. */
  #takeLevel() {
    const { level, zone } = this.scene;
    this.#terrain = level && new Terrain(level);
    this.#measure();
    if (level && zone !== this.#zone) this.camera.fit(level.bounds);
    this.#zone = zone;
  }

  /**
   * @param {{x: number, y: number, z: number}} point
   * @param {number} scaleMin
   */
  #centreOn({ x, y, z }, scaleMin) {
    Object.assign(this.camera, { x, z, scale: Math.max(this.camera.scale, scaleMin) });
    this.scene.showFloor(this.scene.level?.floorOf(y) ?? 0);
  }

  /** @param {CanvasRenderingContext2D} pen */
  #drawNight(pen) {
    const clock = this.scene.look?.state?.clock;
    const shade = clock ? darkness(clock) * NIGHT_OPACITY : 0;
    if (!shade) return;
    [pen.fillStyle, pen.globalAlpha] = [colour("night"), shade];
    pen.fillRect(0, 0, this.camera.width, this.camera.height);
    pen.globalAlpha = 1;
  }

  #measure() {
    const { canvas, camera } = this;
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    const [width, height] = [camera.width, camera.height].map((pixels) => Math.round(pixels * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} now
   */
  #draw(pen, now) {
    const { scene, camera } = this;
    this.#measure();
    scene.advance(now);
    const followed = scene.figures.get(scene.followed);
    if (followed) this.#centreOn(followed, scene.followed === this.#followed ? 0 : FOCUS_SCALE);
    this.#followed = followed ? scene.followed : 0n;
    this.#shown = [...scene.figures.values()].filter((figure) => camera.sees(figure) && scene.isOnFloor(figure));
    const hovered = this.pointer && this.figureAt(this.pointer.left, this.pointer.top);
    this.canvas.style.cursor = this.tool?.cursor() ?? (hovered ? "pointer" : scene.me ? "crosshair" : "grab");

    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.fillStyle = colour("void");
    pen.fillRect(0, 0, camera.width, camera.height);
    this.#terrain?.draw(pen, camera, scene.floor, scene.look?.doors ?? []);
    this.#drawNight(pen);
    const marks = marksInView(camera, scene);
    if (!this.tool) drawPlaces(pen, camera, scene);
    drawRanges(pen, camera, scene);
    drawGroundMarks(pen, camera, scene, marks);
    drawFigures(pen, camera, scene, this.#shown);
    this.effects.drawLines(pen, camera);
    drawProjectiles(pen, camera, marks);
    const [labels, bars] = [new Labels(pen), new Bars(pen, camera, scene, this.#shown)];
    bars.draw(labels);
    this.tool?.draw(pen, labels);
    this.effects.drawWords(labels, camera, bars);
    labels.doubts(camera, this.#shown);
    labels.names(camera, scene, this.#shown, hovered);
    captionMarks(labels, camera, marks);
    if (!this.tool) captionPlaces(labels, camera, scene);
  }
}
