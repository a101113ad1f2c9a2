// What happened over the timeline, to the selected monster and to the zone.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Axis } from "./axis.js" */
/** @import { Rewind } from "./rewind.js" */
import { LaneKind } from "../aggrod-client.js";
import { messageOf } from "../server.js";
import { byId, h, show } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { muted, tinted } from "../ui/parts.js";
import { clamp, timeOf } from "./axis.js";

/** In the order in which they are shown. One that `isAlways` there keeps its row when it is empty. */
const KINDS = [
  { kind: LaneKind.PHASES, title: "Phases", tone: "summon", isAlways: true },
  { kind: LaneKind.CASTS, title: "Casts", tone: "help", isAlways: true },
  { kind: LaneKind.TARGETS, title: "Targets", tone: "player", isAlways: true },
  { kind: LaneKind.DEATHS, title: "Deaths", tone: "idle", isAlways: true },
  { kind: LaneKind.ENCOUNTERS, title: "Encounters", tone: "accent", isAlways: false },
  { kind: LaneKind.VARIABLE, title: "", tone: "friendly", isAlways: false },
];
/** A narrower entry has no room for words. */
const TEXT_PIXELS_MIN = 18;
const MOVES = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

/** @typedef {Pick<pb.Lane, "kind" | "stretches" | "leftOut"> & {title: string, tone: string}} Row */

/**
 * Every zone has all of the content's variables, and most never change. The Zone tab has their values.
 * @param {pb.Lane} lane
 */
const isIdle = ({ name, stretches }) => name.startsWith("zone.") && stretches.length < 2;

/**
 * @param {pb.Lane[]} lanes
 * @returns {Row[]}
 */
function rowsOf(lanes) {
  return KINDS.flatMap(({ kind, title, tone, isAlways }) => {
    const own = lanes.filter((lane) => lane.kind === kind && !isIdle(lane));
    if (!own.length && isAlways) return [{ kind, title, tone, stretches: [], leftOut: 0 }];
    return own.map(({ name, stretches, leftOut }) => ({ kind, title: name || title, tone, stretches, leftOut }));
  });
}

export class Lanes {
  /** @type {(kind: pb.LaneKind, stretch: pb.Stretch) => void} */
  onPick = () => {};
  #element = byId("lanes", HTMLElement);
  #tip = byId("lane-tip", HTMLElement);
  #rows = rowsOf([]);
  /** The timeline and the monster that the rows are of, or have been asked for. */
  #subject = "";

  /**
   * @param {Rewind} rewind
   * @param {Axis} axis
   */
  constructor(rewind, axis) {
    this.rewind = rewind;
    this.axis = axis;
    const element = this.#element;
    axis.listeners.push(() => this.#draw());
    rewind.scene.on("past", () => {
      [this.#rows, this.#subject, this.#tip.hidden] = [rowsOf([]), "", true];
      this.#draw();
      this.#fetch();
    });
    rewind.scene.on("selection", () => this.#fetch());
    element.onclick = ({ target }) => {
      const entry = this.#entryOf(target);
      if (entry) this.onPick(entry.row.kind, entry.stretch);
    };
    element.onkeydown = (event) => this.#moveFocus(event);
    for (const type of ["pointerover", "focusin"])
      element.addEventListener(type, ({ target }) => this.#explain(target));
    for (const type of ["pointerleave", "focusout"]) element.addEventListener(type, () => (this.#tip.hidden = true));
  }

  get deaths() {
    return this.#rows.find(({ kind }) => kind === LaneKind.DEATHS)?.stretches ?? [];
  }

  async #fetch() {
    const { opened, scene, server } = this.rewind;
    const subject = `${opened?.timeline} ${scene.selected}`;
    if (!opened || subject === this.#subject) return;
    this.#subject = subject;
    try {
      const { lanes } = await server.workbench.getLanes({ timeline: opened.timeline, entityId: scene.selected });
      if (subject !== this.#subject) return;
      this.#rows = rowsOf(lanes);
      this.#draw();
    } catch (error) {
      this.#subject = "";
      toast(messageOf(error));
    }
  }

  #draw() {
    const pixels = byId("ruler", HTMLElement).clientWidth;
    const lanes = this.#rows.map((row, at) => {
      const title = row.leftOut ? `${row.title}: a sample, with ${row.leftOut} left out` : row.title;
      const hint = at === 0 && !this.rewind.scene.selected && muted("Select a monster to see what it did.");
      return h(
        "div.lane",
        { role: "group", "aria-label": row.title, ...tinted(row.tone) },
        h("span.name", { title }, row.title, row.leftOut > 0 && " *"),
        h("div.track", {}, hint, this.#buttonsOf(at, pixels)),
      );
    });
    show(this.#element, lanes);
  }

  /**
   * Of entries that fall on one pixel only the first is drawn, unless it is a setback.
   * @param {number} rowAt
   * @param {number} pixels
   */
  #buttonsOf(rowAt, pixels) {
    const [{ axis }, { tickRate }] = [this, this.rewind];
    /** @type {HTMLElement[]} */
    const buttons = [];
    let covered = -1;
    this.#rows[rowAt].stretches.forEach(({ fromTick, toTick, text, isSetback }, at) => {
      const [start, end] = [axis.shareOf(Number(fromTick)), axis.shareOf(Number(toTick))];
      const [from, to] = [clamp(start, 0, 1), clamp(end, 0, 1)];
      if (end < 0 || start > 1 || (Math.round(to * pixels) <= covered && !isSetback)) return;
      covered = Math.round(to * pixels);
      const attributes = {
        "data-entry": `${rowAt} ${at}`,
        "aria-label": `${text}, at ${timeOf(fromTick, tickRate)}`,
        // A lane is one stop for Tab, and the arrows move within it.
        tabindex: buttons.length ? -1 : 0,
        "--from": from,
        "--to": to,
      };
      const tag = `button${fromTick === toTick ? ".moment" : ""}${isSetback ? ".setback" : ""}`;
      buttons.push(h(tag, attributes, (to - from) * pixels >= TEXT_PIXELS_MIN && h("span", {}, text)));
    });
    return buttons;
  }

  /** @param {EventTarget | null} target */
  #entryOf(target) {
    const button = target instanceof Element ? target.closest("[data-entry]") : null;
    const [rowAt, at] = button?.getAttribute("data-entry")?.split(" ").map(Number) ?? [];
    const row = this.#rows[rowAt];
    return button && row ? { button, row, stretch: row.stretches[at] } : undefined;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const [move, button] = [MOVES.get(event.key), this.#entryOf(event.target)?.button];
    if (!move || !button) return;
    event.preventDefault();
    const next = move < 0 ? button.previousElementSibling : button.nextElementSibling;
    if (next instanceof HTMLButtonElement) next.focus();
  }

  /** @param {EventTarget | null} target */
  #explain(target) {
    const [entry, tip, { tickRate }] = [this.#entryOf(target), this.#tip, this.rewind];
    tip.hidden = !entry;
    if (!entry) return;
    const { button, row, stretch } = entry;
    const times = [...new Set([stretch.fromTick, stretch.toTick])].map((tick) => timeOf(tick, tickRate));
    // Deaths in one tick hide each other.
    const all = row.stretches.filter(({ fromTick }) => fromTick === stretch.fromTick).slice(0, 8);
    const lead = row.kind === LaneKind.VARIABLE ? `${row.title} = ` : "";
    show(
      tip,
      [...new Set([stretch, ...all])].map(({ text }) => h("div", {}, lead + text)),
      muted(times.join(" to ")),
    );
    const { left, right, top } = button.getBoundingClientRect();
    tip.style.left = `${clamp((left + right - tip.offsetWidth) / 2, 8, innerWidth - tip.offsetWidth - 8)}px`;
    tip.style.top = `${top - tip.offsetHeight - 6}px`;
  }
}
