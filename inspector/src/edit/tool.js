// What the pointer does on the map in edit mode.

/** @import { Labels } from "../map/labels.js" */
/** @import { Tool } from "../map/pointer.js" */
/** @import { Point } from "../map/shapes.js" */
/** @import { MapView } from "../map/view.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Handle } from "./handles.js" */
/** @import { Row } from "./rows.js" */
import { drawLayout } from "./draw.js";
import { apart, centreHandle, handlesOf } from "./handles.js";
import { covers, outlineOf } from "./outline.js";
import { centreOf, keyOf } from "./rows.js";
import { Snap } from "./snap.js";

const REACH_PIXELS = 9;

/** @implements {Tool} */
export class EditTool {
  /** @type {{row: Row, handle: Handle, from: Point, generation: number} | undefined} */
  #held;

  /**
   * @param {Editor} editor
   * @param {MapView} view
   */
  constructor(editor, view) {
    this.editor = editor;
    this.view = view;
  }

  get isHolding() {
    return this.#held !== undefined;
  }

  /** @param {PointerEvent} event */
  grab(event) {
    // What was typed in the form is for the row that is selected now.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const from = this.#pointOf(event);
    const target = this.editor.mode === "select" ? this.#targetAt(from) : undefined;
    this.#held = target && { ...target, from, generation: this.editor.layout.generation };
    return this.isHolding;
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const [{ editor }, held] = [this, this.#held];
    if (!held) return;
    const { whyFixed } = held.row.source ?? {};
    if (whyFixed) this.#held = undefined;
    else editor.dragged = this.#movedBy(event, false);
    editor.select(held.row, held.handle.waypoint);
    if (whyFixed) editor.refuse(`the row ${held.row.id} cannot be moved here: ${whyFixed}`);
  }

  /** @param {PointerEvent} event */
  drop(event) {
    const row = this.#movedBy(event, true);
    this.cancel();
    if (row) this.editor.layout.save(row);
  }

  cancel() {
    this.#held = this.editor.dragged = undefined;
    this.editor.onChange();
  }

  /** A drag that began on rows which have since been replaced would write old values back. */
  cancelIfStale() {
    if (!this.#held || this.#held.generation === this.editor.layout.generation) return;
    if (this.editor.layout.outcome?.tone !== "refused") this.editor.layout.tellChanged();
    this.cancel();
  }

  /** @param {PointerEvent} event */
  click(event) {
    const [{ editor }, point, held] = [this, this.#pointOf(event), this.#held];
    const snap = new Snap(editor.scene, event, true);
    this.#held = undefined;
    if (editor.mode === "place") return void editor.place(snap.point(point));
    if (editor.mode === "route") return editor.addWaypoint(snap.point(point));
    if (held?.handle.role === "insert") editor.layout.save(held.handle.moved(held.handle.at, snap));
    if (held && held.handle.role !== "centre") return editor.select(held.row, held.handle.waypoint);
    // Rows may lie on one spot, so each click takes the next.
    const [rows, { selected }] = [this.#rowsAt(point), editor];
    const at = selected && editor.waypoint === undefined ? rows.map(keyOf).indexOf(keyOf(selected)) : -1;
    editor.select(rows[(at + 1) % rows.length]);
  }

  cursor() {
    if (this.editor.mode !== "select") return "crosshair";
    const point = this.#hoveredPoint();
    const target = this.#held ?? (point && this.#targetAt(point));
    if (target) return target.row.source?.whyFixed ? "pointer" : target.handle.role === "insert" ? "copy" : "move";
    return point && this.#rowsAt(point).length ? "pointer" : "grab";
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Labels} labels
   */
  draw(pen, labels) {
    const point = this.#hoveredPoint();
    const hovered = point && this.editor.mode === "select" && !this.#held ? this.#rowsAt(point)[0] : undefined;
    drawLayout({ pen, labels, camera: this.view.camera, editor: this.editor }, hovered, point);
  }

  /** @param {PointerEvent} event */
  #pointOf({ offsetX, offsetY }) {
    return this.view.camera.pointAt(offsetX, offsetY);
  }

  #hoveredPoint() {
    const { pointer, camera } = this.view;
    return pointer && camera.pointAt(pointer.left, pointer.top);
  }

  /**
   * The handle keeps its distance from the pointer, so that nothing jumps as a drag starts.
   * @param {PointerEvent} event
   * @param {boolean} isFinal
   */
  #movedBy(event, isFinal) {
    if (!this.#held) return undefined;
    const [{ handle, from }, { x, z }] = [this.#held, this.#pointOf(event)];
    const to = { x: handle.at.x + x - from.x, z: handle.at.z + z - from.z };
    return handle.moved(to, new Snap(this.editor.scene, event, isFinal));
  }

  /**
   * Only the selected row is dragged by its inside, or a large area would leave nowhere to pan.
   * @param {Point} point
   * @returns {{row: Row, handle: Handle} | undefined}
   */
  #targetAt(point) {
    const [{ selected, scene }, { scale }] = [this.editor, this.view.camera];
    /** @param {Row} row */
    const handleOf = (row) => this.#near(handlesOf(row, scene, scale), point, ({ at }) => [at])[0];
    const own = selected && handleOf(selected);
    if (own) return { row: selected, handle: own };
    const [row] = this.#dotsAt(point);
    if (row) return { row, handle: (row.end && handleOf(row)) ?? centreHandle(row) };
    const isInside = selected && scene.isOnFloor(centreOf(selected)) && covers(selected, point);
    return isInside && !selected.source?.whyFixed ? { row: selected, handle: centreHandle(selected) } : undefined;
  }

  /**
   * Those with a dot there or, if there are none, those that cover it, smallest first.
   * @param {Point} point
   */
  #rowsAt(point) {
    const [{ layout, scene }, dots] = [this.editor, this.#dotsAt(point)];
    if (dots.length) return dots;
    const around = layout.rows.filter((row) => scene.isOnFloor(centreOf(row)) && covers(row, point));
    return around.sort((a, b) => outlineOf(a).size - outlineOf(b).size);
  }

  /** @param {Point} point */
  #dotsAt(point) {
    const { layout, scene } = this.editor;
    return this.#near(layout.rows, point, (row) =>
      [centreOf(row), row.end ?? []].flat().filter((dot) => scene.isOnFloor(dot)),
    );
  }

  /**
   * Those within reach, nearest first.
   * @template Item
   * @param {Item[]} items
   * @param {Point} point
   * @param {(item: Item) => Point[]} pointsOf
   */
  #near(items, point, pointsOf) {
    /** @param {Item} item */
    const pixels = (item) => Math.min(...pointsOf(item).map((at) => apart(at, point))) * this.view.camera.scale;
    return items.filter((item) => pixels(item) <= REACH_PIXELS).sort((a, b) => pixels(a) - pixels(b));
  }
}
