// A column of sections that keep their places while what is in them changes, and that can be folded.

/** @import { Child } from "./dom.js" */
import { browserMemory } from "../storage.js";
import { h, show } from "./dom.js";

/**
 * @typedef {object} Section
 * @property {string} id Its fold is remembered under this.
 * @property {string} title
 * @property {Child[]} content The last element in it with `data-in-view` is scrolled to when that value changes.
 * @property {[least: number, most: number]} pixels It takes the height of its first content within these, and keeps it.
 * @property {string} [empty] Holds its place while it has no content. Without this, it waits for some.
 * @property {string} [summary] Shows beside the title while it is folded.
 */

/** A graph's heading stays at the top and covers so much, and what comes next should show below. */
const MARGIN_PIXELS = 22;
const FOLDED_KEY = "folded";
const foldedIds = () => new Set(browserMemory.get(FOLDED_KEY).split(" ").filter(Boolean));

export class Sections {
  /** @type {Map<string, Frame>} */
  #frames = new Map();
  #parent;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /** For another subject. */
  clear() {
    this.#frames.clear();
    this.#parent.replaceChildren();
  }

  /**
   * None goes away until `clear`, and one that comes late goes to the end, so that nothing moves under the reader.
   * @param {Section[]} sections
   */
  show(sections) {
    for (const section of sections) {
      if (!this.#frames.has(section.id) && (section.empty || section.content.some(Boolean))) {
        const frame = new Frame(section);
        this.#frames.set(section.id, frame);
        this.#parent.append(frame.element);
      }
      this.#frames.get(section.id)?.show(section);
    }
  }
}

class Frame {
  #summary = h("span.summary.name");
  #body = h("div.body");
  #toggle;
  #section;
  #inView = "";

  /** @param {Section} section */
  constructor(section) {
    const { id, title } = (this.#section = section);
    this.#toggle = h("button", { type: "button" }, title);
    this.#toggle.onclick = () => {
      const [folded, isFolded] = [foldedIds(), !this.#body.hidden];
      folded[isFolded ? "add" : "delete"](id);
      browserMemory.set(FOLDED_KEY, [...folded].join(" "));
      this.#fold(isFolded);
      this.show(this.#section);
    };
    this.#fold(foldedIds().has(id));
    const heading = h("h2", {}, this.#toggle, this.#summary);
    this.element = h("section.section", { "aria-label": title, "data-section": id }, heading, this.#body);
  }

  /** @param {Section} section */
  show(section) {
    const [body, { content, pixels, empty = "None", summary }] = [this.#body, (this.#section = section)];
    show(this.#summary, body.hidden && summary);
    if (body.hidden) return;
    show(body, content.some(Boolean) ? content : h("p.empty", {}, empty));
    // Nothing can be measured while another tab is open.
    if (!body.offsetParent) return;
    body.style.height ||= `${Math.min(Math.max(body.offsetHeight + 1, pixels[0]), pixels[1])}px`;
    this.#keepInView();
  }

  /** @param {boolean} isFolded */
  #fold(isFolded) {
    [this.#body.hidden, this.#toggle.ariaExpanded, this.#inView] = [isFolded, `${!isFolded}`, ""];
  }

  /** Not under the pointer, where someone is reading. */
  #keepInView() {
    const body = this.#body;
    const element = [...body.querySelectorAll("[data-in-view]")].at(-1);
    const key = element?.getAttribute("data-in-view") ?? "";
    if (!element || key === this.#inView || body.matches(":hover")) return;
    this.#inView = key;
    centreIfHidden(element, body);
  }
}

/**
 * Unlike `scrollIntoView`, it scrolls nothing but `body`.
 * @param {Element} element
 * @param {Element} body
 */
export function centreIfHidden(element, body) {
  const [inner, outer] = [element.getBoundingClientRect(), body.getBoundingClientRect()];
  if (inner.top < outer.top + MARGIN_PIXELS || inner.bottom > outer.bottom - MARGIN_PIXELS)
    body.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  if (inner.left < outer.left || inner.right > outer.right)
    body.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
}
