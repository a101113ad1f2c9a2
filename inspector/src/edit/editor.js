// What the user is doing in edit mode. The map and the panel both show it.

/** @import { Point } from "../aggrod-client.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Order } from "./kinds.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Row } from "./rows.js" */
import { KINDS, freeId, newRow } from "./kinds.js";
import { isLink, keyOf } from "./rows.js";

export class Editor {
  /** The user's choice, which outlasts a visit to the past. */
  isOn = false;
  /**
   * What a click on the map does.
   * @type {"select" | "place" | "route"}
   */
  mode = "select";
  /**
   * An empty id stands for the suggested one.
   * @type {Order}
   */
  order = { kind: "spawn", id: "", monster: "", count: 1 };
  /**
   * Of a link that waits for its second click.
   * @type {Point | undefined}
   */
  linkStart;
  /**
   * Of the selected row's route, from 0.
   * @type {number | undefined}
   */
  waypoint;
  /**
   * The selected row as a drag has it now.
   * @type {Row | undefined}
   */
  dragged;
  onChange = () => {};
  #key = "";

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   */
  constructor(scene, layout) {
    this.scene = scene;
    this.layout = layout;
  }

  get isActive() {
    return this.isOn && !this.scene.isPast;
  }

  get canEdit() {
    return this.isActive && this.layout.isLoaded && !this.layout.whyNot;
  }

  get selected() {
    return this.dragged ?? this.layout.rows.find((row) => keyOf(row) === this.#key);
  }

  get suggestedId() {
    return freeId(this.order, this.layout.zone, this.layout.rows);
  }

  /**
   * @param {Pick<Row, "table" | "id"> | undefined} row
   * @param {number} [waypoint]
   */
  select(row, waypoint) {
    [this.#key, this.waypoint] = [row ? keyOf(row) : "", waypoint];
    this.setMode("select");
  }

  /** @param {Editor["mode"]} mode */
  setMode(mode) {
    [this.mode, this.linkStart] = [mode, undefined];
    this.onChange();
  }

  /** @param {Partial<Order>} change */
  setOrder(change) {
    this.order = { ...this.order, ...change };
    this.setMode("place");
  }

  /** @param {string} text */
  refuse(text) {
    this.layout.outcome = { tone: "refused", text };
    this.onChange();
  }

  /** @param {Point} point */
  async place(point) {
    const order = { ...this.order, id: this.order.id || this.suggestedId };
    const key = keyOf({ table: KINDS[order.kind].table, id: order.id });
    if (this.layout.rows.some((row) => keyOf(row) === key)) return this.refuse(`the id ${order.id} is taken`);
    if (isLink(order.kind) && !this.linkStart) {
      this.linkStart = point;
      return this.onChange();
    }
    const row = this.linkStart ? { ...newRow(order, this.linkStart), end: point } : newRow(order, point);
    this.select(row);
    const isAccepted = await this.layout.save(row);
    // The form comes back as it was, so that a refusal costs no typing.
    if (!isAccepted && this.#key === key && this.mode === "select") this.setMode("place");
  }

  /** @param {Point} point */
  addWaypoint(point) {
    const row = this.selected;
    if (!row) return;
    this.waypoint = row.route.length;
    this.layout.save({ ...row, route: [...row.route, point] });
  }

  /** The one before it is selected next, so that a second Delete does not take the whole row. */
  removeWaypoint() {
    const [row, at] = [this.selected, this.waypoint];
    if (!row || at === undefined || !row.route[at]) return;
    this.waypoint = Math.max(at - 1, 0);
    this.layout.save({ ...row, route: row.route.toSpliced(at, 1) });
  }

  removeRow() {
    const row = this.selected;
    if (row?.source?.whyFixed) this.refuse(row.source.whyFixed);
    else if (row) this.layout.remove(row);
    this.setMode("select");
  }
}
