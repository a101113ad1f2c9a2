// The last minute of the zone's load.

/** @import { Scene } from "../scene.js" */
/** @import { LookResponse } from "../aggrod-client.js" */
import { Role } from "../aggrod-client.js";
import { colour } from "../map/palette.js";
import { byId, h } from "./dom.js";

const SAMPLES = 120;
const SAMPLE_PERIOD_MS = 500;

/** @type {{title: string, tone: string, read: (look: LookResponse) => number, format: (value: number) => string}[]} */
const CHARTS = [
  {
    title: "Tick time",
    tone: "accent",
    read: ({ status }) => status?.tickMsMean ?? 0,
    format: (ms) => `${ms.toFixed(2)} ms`,
  },
  {
    title: "Awake monsters",
    tone: "help",
    read: ({ markers, kinds }) =>
      markers.filter(
        ({ asleep, hp, kind }) => !asleep && hp && ![Role.PLAYER, Role.DIRECTOR].includes(kinds[kind].role),
      ).length,
    format: String,
  },
  { title: "Clients", tone: "player", read: ({ status }) => status?.players ?? 0, format: String },
];

/**
 * From 0 to a little above the highest value.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} values
 * @param {string} tone
 */
function plot(canvas, values, tone) {
  const [width, height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
  const pen = Object.assign(canvas, { width, height }).getContext("2d");
  if (!pen) return;
  const [top, step] = [Math.max(...values) * 1.25 || 1, width / Math.max(values.length - 1, SAMPLES / 6)];
  const start = width - (values.length - 1) * step;
  pen.fillStyle = colour("raised");
  pen.fillRect(0, 0, width, height);
  [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = [colour(tone), `${colour(tone)}30`, 1.5 * devicePixelRatio];
  values.forEach((value, at) => pen.lineTo(start + at * step, (height - 1) * (1 - value / top)));
  pen.stroke();
  pen.lineTo(width, height);
  pen.lineTo(start, height);
  pen.fill();
}

/** @param {Scene} scene */
export function setUpCharts(scene) {
  for (const { title, tone, read, format } of CHARTS) {
    const [canvas, output] = [
      document.createElement("canvas"),
      h("output", { "aria-label": title, "aria-live": "off" }),
    ];
    byId("charts", HTMLElement).append(h("figure", {}, h("figcaption.muted", {}, title), output, canvas));
    /** @type {number[]} */
    let values = [];
    let sampledAt = -Infinity;
    scene.on("level", () => (values = []));
    scene.on("look", (look) => {
      if (scene.isPast || performance.now() < sampledAt + SAMPLE_PERIOD_MS) return;
      [values, sampledAt] = [[...values.slice(1 - SAMPLES), read(look)], performance.now()];
      output.textContent = format(values[values.length - 1]);
      canvas.title = `At most ${format(Math.max(...values))} in the last minute`;
      plot(canvas, values, tone);
    });
  }
}
