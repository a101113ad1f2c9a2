// The timeline's ruler and playhead: dragging to a tick, zooming and panning.

/** @import { Axis } from "./axis.js" */
/** @import { Rewind } from "./rewind.js" */
import { byId, h, show } from "../ui/dom.js";
import { timeOf } from "./axis.js";
import { followDrag, shareAlong } from "./drag.js";
import { onPastKeys } from "./transport.js";

const PIXELS_PER_LABEL = 70;
const DRAG_PIXELS_MIN = 4;
const ZOOM_FACTOR = 2;
const ZOOM_PER_PIXEL = 0.003;
const PIXELS_PER_LINE = 33;

const [ruler, tracks, overview] = ["ruler", "tracks", "overview"].map((id) => byId(id, HTMLElement));

/**
 * @param {Rewind} rewind
 * @param {Axis} axis
 */
function showRuler({ tickRate }, axis) {
  const marks = axis.marks(tickRate, ruler.clientWidth / PIXELS_PER_LABEL);
  const labels = marks.map((second) => {
    const share = axis.shareOf(second * tickRate);
    const hasRoom = (1 - share) * ruler.clientWidth > PIXELS_PER_LABEL / 2;
    return hasRoom && h("span", { "--from": share }, `${second} s`);
  });
  show(ruler, labels);
  const whole = axis.last - axis.first;
  overview.style.setProperty("--from", `${(axis.from - axis.first) / whole}`);
  overview.style.setProperty("--to", `${(axis.to - axis.first) / whole}`);
  overview.classList.toggle("whole", axis.isWhole);
  for (const id of ["widen", "whole"]) byId(id, HTMLButtonElement).disabled = axis.isWhole;
}

/**
 * @param {Rewind} rewind
 * @param {Axis} axis
 */
function showPlayhead({ tick, tickRate, first, last }, axis) {
  const [playhead, share] = [byId("playhead", HTMLElement), axis.shareOf(tick)];
  playhead.style.setProperty("--from", `${share}`);
  playhead.hidden = share < 0 || share > 1;
  [ruler.ariaValueMin, ruler.ariaValueMax, ruler.ariaValueNow] = [`${first}`, `${last}`, `${tick}`];
  ruler.ariaValueText = timeOf(tick, tickRate);
}

/**
 * @param {Rewind} rewind
 * @param {Axis} axis
 */
function setUpScrubbing(rewind, axis) {
  /** @param {PointerEvent} event */
  const seek = (event) => {
    rewind.pause();
    rewind.seek(axis.tickAt(shareAlong(ruler, event)));
  };
  tracks.addEventListener("pointerdown", (press) => {
    const { target } = press;
    if (press.button !== 0 || press.shiftKey || !(target instanceof Element) || !target.closest(".track")) return;
    // A press on an entry of a lane is a click on that, until the pointer moves.
    let isDrag = !target.closest("button");
    if (isDrag) seek(press);
    followDrag((event) => {
      isDrag ||= Math.abs(event.clientX - press.clientX) >= DRAG_PIXELS_MIN;
      if (!isDrag) return;
      // So that letting go is no click on the entry.
      tracks.setPointerCapture(event.pointerId);
      seek(event);
    });
  });
}

/**
 * @param {Rewind} rewind
 * @param {Axis} axis
 */
function setUpZooming(rewind, axis) {
  const narrow = () => axis.zoom(ZOOM_FACTOR, rewind.tick);
  const widen = () => axis.zoom(1 / ZOOM_FACTOR, rewind.tick);
  const whole = () => axis.show(axis.first, Infinity);
  for (const [id, action] of Object.entries({ narrow, widen, whole })) byId(id, HTMLElement).onclick = action;
  onPastKeys(rewind, { "+": narrow, "=": narrow, "-": widen, 0: whole });
  /** @param {WheelEvent} event */
  const turn = (event) => {
    const share = shareAlong(ruler, event);
    // Over the lanes' names, the wheel scrolls the lanes.
    if (share < 0) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const isSideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
    if (!isSideways) return axis.zoom(Math.exp(-event.deltaY * unit * ZOOM_PER_PIXEL), axis.tickAt(share));
    axis.show(axis.from + (((event.deltaX || event.deltaY) * unit) / ruler.clientWidth) * axis.span, axis.span);
  };
  tracks.addEventListener("wheel", turn, { passive: false });
  /** @param {PointerEvent} event */
  const pan = (event) =>
    axis.show(axis.first + shareAlong(overview, event) * (axis.last - axis.first) - axis.span / 2, axis.span);
  overview.onpointerdown = (press) => {
    if (press.button !== 0) return;
    pan(press);
    followDrag(pan);
  };
}

/**
 * @param {Rewind} rewind
 * @param {Axis} axis
 */
export function setUpRuler(rewind, axis) {
  setUpScrubbing(rewind, axis);
  setUpZooming(rewind, axis);
  axis.listeners.push(() => {
    showRuler(rewind, axis);
    showPlayhead(rewind, axis);
  });
  rewind.scene.on("past", () => rewind.opened && axis.reset(rewind.first, rewind.last));
  rewind.scene.on("playhead", () => {
    // A tick is rounded, so one that was dragged to may be just out of view.
    if (rewind.tick < axis.from - 1 || rewind.tick > axis.to + 1) axis.bringIntoView(rewind.tick);
    showPlayhead(rewind, axis);
  });
  new ResizeObserver(() => rewind.opened && axis.show(axis.from, axis.span)).observe(ruler);
}
