// Dragging pans the map, the wheel zooms it, and a press that does not move is a click.

/** @import { Labels } from "./labels.js" */
/** @import { MapView } from "./view.js" */

/**
 * Takes the map's clicks, and the drags that start on something of its own.
 * @typedef {object} Tool
 * @property {(event: PointerEvent) => boolean} grab Whether a drag from here is the tool's, and does not pan.
 * @property {(event: PointerEvent) => void} drag
 * @property {(event: PointerEvent) => void} drop
 * @property {(event: PointerEvent) => void} click
 * @property {() => void} cancel
 * @property {() => string} cursor
 * @property {(pen: CanvasRenderingContext2D, labels: Labels) => void} draw
 */

const DRAG_PIXELS_MIN = 5;
const ZOOM_PER_PIXEL = 0.0015;
const PIXELS_PER_LINE = 33;

/** @param {MapView} view */
export function followPointer(view) {
  const { canvas, camera, scene } = view;
  /** @type {{left: number, top: number, isDrag: boolean, holder: Tool | undefined} | undefined} */
  let press;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const holder = view.tool?.grab(event) ? view.tool : undefined;
    press = { left: event.offsetX, top: event.offsetY, isDrag: false, holder };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    const { offsetX: left, offsetY: top } = event;
    view.pointer = { left, top };
    if (!press || (!press.isDrag && Math.hypot(left - press.left, top - press.top) < DRAG_PIXELS_MIN)) return;
    if (press.holder) press.holder.drag(event);
    else {
      camera.x -= (left - press.left) / camera.scale;
      camera.z -= (top - press.top) / camera.scale;
    }
    [press, scene.followed] = [{ ...press, left, top, isDrag: true }, 0n];
  });
  canvas.addEventListener("pointerup", (event) => {
    const { offsetX, offsetY, shiftKey } = event;
    if (press?.isDrag) press.holder?.drop(event);
    else if (press && view.tool) view.tool.click(event);
    else if (press) view.onClick(camera.pointAt(offsetX, offsetY), view.figureAt(offsetX, offsetY), shiftKey);
    press = undefined;
  });
  canvas.addEventListener("pointercancel", () => {
    press?.holder?.cancel();
    press = undefined;
  });
  canvas.addEventListener("pointerleave", () => (view.pointer = undefined));
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      camera.zoom(Math.exp(-pixels * ZOOM_PER_PIXEL), event.offsetX, event.offsetY);
    },
    { passive: false },
  );
}
