// Choosing a stretch of the timeline, and saving it as a scenario.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Axis } from "./axis.js" */
/** @import { Rewind } from "./rewind.js" */
import { messageOf } from "../server.js";
import { byId, h, onKey, onSubmit, show } from "../ui/dom.js";
import { clamp } from "./axis.js";
import { followDrag, shareAlong } from "./drag.js";
import { onPastKeys } from "./transport.js";

/** The browser reads the file some time after the click. */
const FILE_LIFE_MS = 60_000;
const ADVICE = "Drag its ends, Shift-drag, or press [ and ] at the playhead. Start before the pull.";

const [form, band] = [byId("stretch", HTMLFormElement), byId("band", HTMLElement)];
const fields = ["stretch-from", "stretch-to"].map((id) => byId(id, HTMLInputElement));
const [outcome, download] = [byId("drafted", HTMLElement), byId("download", HTMLButtonElement)];

/** @param {pb.DraftScenarioResponse} draft */
function save({ text, fileName, expectations, leftOut }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  h("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFE_MS);
  show(
    outcome,
    h("b", {}, `Saved ${fileName}, with ${expectations} expectation${expectations === 1 ? "" : "s"}. `),
    leftOut > 0 &&
      `${leftOut} more did not hold when it was played again, and ${leftOut === 1 ? "is a comment" : "are comments"}. `,
    "Run it with ",
    h("code", {}, `aggrod test ${fileName} --content FOLDER`),
  );
}

export class Stretch {
  /** In ticks, in either order. */
  #ends = [0, 0];

  /**
   * @param {Rewind} rewind
   * @param {Axis} axis
   */
  constructor(rewind, axis) {
    this.rewind = rewind;
    this.axis = axis;
    axis.listeners.push(() => this.#showBand());
    rewind.scene.on("past", () => this.#close());
    byId("save-scenario", HTMLElement).onclick = () => (form.hidden ? this.#choose(axis.from, axis.to) : this.#close());
    byId("stretch-close", HTMLElement).onclick = () => this.#close();
    byId("stretch-zoom", HTMLElement).onclick = () => axis.show(this.#from, this.#to - this.#from);
    onKey(
      (key) => key === "Escape",
      () => this.#close(),
    );
    onPastKeys(rewind, {
      "[": () => this.#choose(rewind.tick, form.hidden ? axis.to : this.#to),
      "]": () => this.#choose(form.hidden ? axis.from : this.#from, rewind.tick),
    });
    fields.forEach((field, at) => {
      field.oninput = () => {
        if (Number.isFinite(field.valueAsNumber))
          this.#ends[at] = this.#tickNear(field.valueAsNumber * rewind.tickRate);
        this.#showBand();
      };
    });
    byId("tracks", HTMLElement).addEventListener("pointerdown", (press) => this.#drag(press));
    onSubmit(form, () => this.#draft());
  }

  get #from() {
    return Math.min(...this.#ends);
  }

  get #to() {
    return Math.max(...this.#ends);
  }

  /** @param {number} tick */
  #tickNear(tick) {
    return clamp(Math.round(tick), this.rewind.first, this.rewind.last);
  }

  /** @param {PointerEvent} press */
  #drag(press) {
    const end = press.target instanceof HTMLElement ? press.target.dataset.end : undefined;
    if (press.button !== 0 || !(end || press.shiftKey)) return;
    /** @param {PointerEvent} event */
    const tickOf = (event) => this.axis.tickAt(shareAlong(byId("ruler", HTMLElement), event));
    const anchor = end ? (end === "from" ? this.#to : this.#from) : tickOf(press);
    followDrag((event) => {
      byId("tracks", HTMLElement).setPointerCapture(event.pointerId);
      this.#choose(anchor, tickOf(event));
    });
  }

  /** @param {number[]} ends */
  #choose(...ends) {
    const { opened, tickRate } = this.rewind;
    this.#ends = ends.map((tick) => this.#tickNear(tick)).sort((a, b) => a - b);
    fields.forEach((field, at) => (field.value = `${Number((this.#ends[at] / tickRate).toFixed(2))}`));
    form.hidden = false;
    download.disabled = Boolean(opened?.whyNoScenario);
    if (opened?.whyNoScenario) this.#refuse(opened.whyNoScenario);
    else show(outcome, h("span.muted", {}, ADVICE));
    this.#showBand();
  }

  #close() {
    form.hidden = true;
    this.#showBand();
  }

  #showBand() {
    const [from, to] = [this.axis.shareOf(this.#from), this.axis.shareOf(this.#to)];
    band.hidden = form.hidden || to < 0 || from > 1;
    band.style.setProperty("--from", `${Math.max(from, 0)}`);
    band.style.setProperty("--to", `${Math.min(to, 1)}`);
    byId("save-scenario", HTMLElement).ariaExpanded = `${!form.hidden}`;
  }

  /** @param {string} why */
  #refuse(why) {
    show(outcome, h("span.refusal", {}, `No scenario can be saved: ${why}.`));
  }

  async #draft() {
    const { opened, server } = this.rewind;
    const request = { timeline: opened?.timeline, fromTick: BigInt(this.#from), toTick: BigInt(this.#to) };
    download.disabled = true;
    show(outcome, h("span.muted", {}, "Playing the fight again…"));
    try {
      save(await server.workbench.draftScenario(request));
    } catch (error) {
      this.#refuse(messageOf(error));
    } finally {
      download.disabled = false;
    }
  }
}
