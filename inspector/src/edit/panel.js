// The panel of edit mode, which takes the place of the tabs.

/** @import { Child } from "../ui/dom.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Row } from "./rows.js" */
import { copyable } from "../ui/copy.js";
import { h, onPick, show } from "../ui/dom.js";
import { dot, muted, tinted } from "../ui/parts.js";
import { orderFields, rowFields, typesOf, waypointFields } from "./fields.js";
import { Form } from "./form.js";
import { AREAS, KINDS, toneOf } from "./kinds.js";
import { centreOf, isLink, keyOf, kindOf } from "./rows.js";
import { STEP_METRES } from "./snap.js";

const GROUPS = { Spawns: ["spawns"], Markers: ["markers"], Areas: ["map_objects", "terrain"] };
/** Of each group. The rest are picked on the map. */
const LISTED_MAX = 200;

/** @param {string} text The server's, which starts in lower case. A file's name stays so. */
const sentence = (text) =>
  text.replace(/^[a-z](?=[a-z]*[ ,])/, (letter) => letter.toUpperCase()) + (/[.?!]$/.test(text) ? "" : ".");

/** @type {(act: string, text: string, attributes?: Record<string, string>) => HTMLElement} */
const button = (act, text, attributes = {}) => h("button", { "data-act": act, ...attributes }, text);

export class Panel {
  #bar = h("div.row.edit-bar");
  #adding = h("div.row.edit-adding");
  #head = h("div");
  #route = h("div");
  #foot = h("div");
  #outcome = h("div", { id: "edit-outcome", role: "status" });
  #area = AREAS[0];

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.form = new Form((text) => editor.refuse(text));
    this.waypointForm = new Form((text) => editor.refuse(text));
    const parts = [this.#head, this.form.element, this.#route, this.waypointForm.element, this.#foot];
    const body = h("div.tab", {}, parts);
    this.element = h("section", { id: "edit", "aria-label": "Edit" }, this.#bar, this.#adding, body, this.#outcome);
    onPick(this.element, "act", (act) => this.#act(act));
    onPick(this.element, "add", (group) => this.#startPlacing(group));
    onPick(this.element, "key", (key) => this.#reveal(key));
  }

  update() {
    const { editor } = this;
    const { layout, canEdit, mode, waypoint = -1 } = editor;
    const row = canEdit && mode !== "place" ? editor.selected : undefined;
    const isFixed = Boolean(row?.source?.whyFixed);
    this.element.hidden = !editor.isActive;
    this.element.ariaBusy = `${layout.isBusy}`;
    if (!editor.isActive) return;
    show(this.#bar, barOf(layout));
    show(this.#adding, canEdit && addingOf(editor));
    show(this.#head, headOf(editor, row));
    this.form.show(row ? rowFields(row, editor) : canEdit && mode === "place" ? orderFields(editor) : [], isFixed);
    show(this.#route, row?.table === "spawns" && !isFixed && routeOf(editor, row));
    this.waypointForm.show(row?.route[waypoint] ? waypointFields(row, waypoint, editor) : [], isFixed);
    show(this.#foot, canEdit && footOf(editor, row));
    show(this.#outcome, outcomeOf(layout));
  }

  /** @param {string} act */
  #act(act) {
    const { editor } = this;
    if (act === "undo") editor.layout.undo();
    else if (act === "retry") editor.layout.reload();
    else if (act === "discard") editor.layout.discard();
    else if (act === "list") editor.select(undefined);
    else if (act === "remove") editor.removeRow();
    else if (act === "remove-waypoint") editor.removeWaypoint();
    else if (act === "route") editor.setMode(editor.mode === "route" ? "select" : "route");
    else if (act === "done") {
      editor.isOn = false;
      editor.setMode("select");
    }
  }

  /** @param {string} group */
  #startPlacing(group) {
    const { editor } = this;
    if (editor.mode === "place" && groupOf(editor) === group) return editor.setMode("select");
    if (groupOf(editor) === "area") this.#area = editor.order.kind;
    const types = typesOf(editor.scene).map(([id]) => id);
    const monster = types.includes(editor.order.monster) ? editor.order.monster : (types[0] ?? "");
    editor.select(undefined);
    editor.setOrder({ kind: group === "area" ? this.#area : group, monster, id: "" });
  }

  /** @param {string} key */
  #reveal(key) {
    const row = this.editor.layout.rows.find((row) => keyOf(row) === key);
    this.editor.select(row);
    if (row) this.editor.scene.tell("focus", centreOf(row));
  }
}

/** @param {Editor} editor */
const groupOf = ({ order }) => (AREAS.includes(order.kind) ? "area" : order.kind);

/** @param {Layout} layout */
function barOf({ undos, unpasted, isWriting }) {
  const last = unpasted ? `the changes to ${unpasted.id}` : undos.at(-1)?.text;
  /** @type {Record<string, string>} */
  const state = last || isWriting ? { title: `Undo: ${last ?? "this edit"} (Ctrl+Z)` } : { disabled: "" };
  return [h("b", {}, "Edit the map"), button("undo", "Undo", state), button("done", "Done")];
}

/** @param {Editor} editor */
function addingOf(editor) {
  const pressed = editor.mode === "place" && groupOf(editor);
  return ["spawn", "marker", "area"].map((group) =>
    h("button", { "data-add": group, "aria-pressed": `${group === pressed}` }, `Add ${group}`),
  );
}

/** @type {(editor: Editor, row: Row | undefined) => Child[]} */
function headOf(editor, row) {
  const { isLoaded, whyNot } = editor.layout;
  if (!isLoaded) return [h("p.muted", {}, "Reading the files…")];
  if (whyNot) return [h("h2", {}, "Nothing can be edited"), h("p", {}, sentence(whyNot)), button("retry", "Try again")];
  if (editor.mode === "place") return [h("h2", {}, `New ${groupOf(editor)}`)];
  if (!row) return [];
  const { source } = row;
  return [
    button("list", "‹ All rows", { class: "edit-back" }),
    h(
      "div.row",
      {},
      h("h3", {}, copyable("row", row.id)),
      h("span.badge", tinted(toneOf(row)), KINDS[kindOf(row)]?.name ?? kindOf(row)),
    ),
    h("p.muted", {}, source ? source.file + (source.row ? `, row ${source.row}` : "") : "In no file yet"),
    source?.whyFixed && h("p.edit-note", {}, `It cannot be edited here: ${source.whyFixed}.`),
    source?.isInWorkbook && h("p.edit-note", {}, "It is in a workbook, so a change gives you the row to paste."),
  ].map((child) => child || undefined);
}

/** @type {(editor: Editor, row: Row) => Child[]} */
function routeOf({ mode, waypoint = -1 }, { cells, route }) {
  const title = h("h2", {}, "Route", route.length > 0 && ` · ${route.length} waypoint${route.length > 1 ? "s" : ""}`);
  if (cells.patrol) return [title, h("p.muted", {}, `It patrols the markers of the set ${cells.patrol}. Move those.`)];
  return [
    title,
    h(
      "div.row",
      {},
      button("route", "Add waypoints", { "aria-pressed": `${mode === "route"}` }),
      button("remove-waypoint", "Delete waypoint", route[waypoint] ? {} : { disabled: "" }),
    ),
  ];
}

/** @type {(editor: Editor, row: Row | undefined) => Child[]} */
function footOf(editor, row) {
  const hint = h("p.muted.edit-hint", {}, hintOf(editor, row));
  if (row) return row.source?.whyFixed ? [] : [hint, button("remove", "Delete row", { class: "edit-remove" })];
  return editor.mode === "place" ? [hint] : [hint, ...listOf(editor)];
}

/** @type {(editor: Editor, row: Row | undefined) => string} */
function hintOf({ mode, order, linkStart, layout }, row) {
  if (mode === "route") return "Click the map for each waypoint. Escape ends it.";
  if (mode === "place" && isLink(order.kind)) return `Click where the link ${linkStart ? "ends" : "starts"}.`;
  if (mode === "place") return "Click the map where it should be. Escape cancels.";
  if (row) return `A drag snaps to ${STEP_METRES} m. Hold Shift for no snap; Escape cancels.`;
  return layout.rows.length ? "Drag a dot to move its row, or click it for more." : "This zone has no rows yet.";
}

/** @param {Editor} editor */
function listOf({ layout, scene }) {
  return Object.entries(GROUPS).flatMap(([title, tables]) => {
    const rows = layout.rows.filter(({ table }) => tables.includes(table));
    const entries = rows.slice(0, LISTED_MAX).map((row) => {
      const { count = 1, monster, set } = row.cells;
      const what = monster ? `${count} × ${monster}` : row.table === "markers" ? `${set ?? ""}` : kindOf(row);
      const floor = scene.isOnFloor(centreOf(row)) ? "" : " · other floor";
      const parts = [dot(toneOf(row)), h("span.name", {}, row.id), h("span.name.muted", {}, what + floor)];
      return h("button.edit-entry", { "data-key": keyOf(row) }, parts);
    });
    const more = rows.length > LISTED_MAX && muted(`${rows.length - LISTED_MAX} more are on the map`);
    return rows.length ? [h("h2", {}, title), ...entries, more] : [];
  });
}

/** @param {Layout} layout */
function outcomeOf({ outcome, isWriting }) {
  if (isWriting) return h("div", {}, muted("Checking the edit…"));
  if (!outcome) return undefined;
  const { tone, text, toPaste } = outcome;
  return h(
    `div.${tone}`,
    {},
    tone === "paste" && h("b", {}, "Nothing is written to a workbook"),
    h("p", {}, sentence(text)),
    toPaste ? h("pre", {}, toPaste) : undefined,
    toPaste
      ? h("div.row", {}, h("button.primary", { "data-copy": toPaste }, "Copy"), button("discard", "Discard"))
      : undefined,
  );
}
