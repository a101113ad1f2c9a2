// Dragging pans the map, the wheel zooms it, and a press that does not move is a click.

/** @import { MapView } from "./view.js" */

const DRAG_PIXELS_MIN = 5;
const ZOOM_PER_PIXEL = 0.0015;
const PIXELS_PER_LINE = 33;

/** @param {MapView} view */
export function followPointer(view) {
  const { canvas, camera, scene } = view;
  /** @type {{left: number, top: number, isDrag: boolean} | undefined} */
  let press;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    press = { left: event.offsetX, top: event.offsetY, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", ({ offsetX: left, offsetY: top }) => {
    view.pointer = { left, top };
    if (!press || (!press.isDrag && Math.hypot(left - press.left, top - press.top) < DRAG_PIXELS_MIN)) return;
    camera.x -= (left - press.left) / camera.scale;
    camera.z -= (top - press.top) / camera.scale;
    [press, scene.followed] = [{ left, top, isDrag: true }, 0n];
  });
  canvas.addEventListener("pointerup", ({ offsetX, offsetY, shiftKey }) => {
    if (press && !press.isDrag)
      view.onClick(camera.pointAt(offsetX, offsetY), view.figureAt(offsetX, offsetY), shiftKey);
    press = undefined;
  });
  canvas.addEventListener("pointercancel", () => (press = undefined));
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
