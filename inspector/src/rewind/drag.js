// Dragging along the timeline.

/**
 * How far along the element the pointer is, from 0 at its left to 1 at its right.
 * @param {Element} element
 * @param {{clientX: number}} event
 */
export function shareAlong(element, { clientX }) {
  const { left, width } = element.getBoundingClientRect();
  return (clientX - left) / width;
}

/**
 * Until the button is let go. It listens to the window, as what was pressed may be hidden or drawn again meanwhile.
 * @param {(event: PointerEvent) => void} move
 */
export function followDrag(move) {
  const drag = new AbortController();
  const { signal } = drag;
  addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => drag.abort(), { signal });
}
