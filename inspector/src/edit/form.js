// Shows fields as inputs, and hands on what is typed in them.

/** @import { Field } from "./fields.js" */
import { h, show } from "../ui/dom.js";

export class Form {
  element = h("fieldset.fields");
  /** @type {Field[]} */
  #fields = [];
  /**
   * It keeps its text through an update, until that is entered.
   * @type {EventTarget | null}
   */
  #typedIn = null;

  /** @param {(text: string) => void} refuse */
  constructor(refuse) {
    this.element.addEventListener("input", ({ target }) => (this.#typedIn = target));
    this.element.addEventListener("change", ({ target }) => {
      const at = this.#inputs().findIndex((input) => input === target);
      const [field, input] = [this.#fields[at], this.#inputs()[at]];
      if (!field || this.#typedIn !== target) return;
      this.#typedIn = null;
      if (input.validity.valid) field.set(input.value);
      else refuse(`${field.label}: ${input.validationMessage}`);
    });
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (!(target instanceof HTMLInputElement) || (key !== "Enter" && key !== "Escape")) return;
      if (key === "Escape") this.#typedIn = null;
      // The keys are then the map's again, such as Ctrl+Z.
      target.blur();
      this.#fill();
    });
  }

  /**
   * @param {Field[]} fields
   * @param {boolean} isLocked
   */
  show(fields, isLocked = false) {
    if (`${fields.map(({ label }) => label)}` !== `${this.#fields.map(({ label }) => label)}`) this.#typedIn = null;
    this.#fields = fields;
    this.element.toggleAttribute("disabled", isLocked);
    this.element.hidden = !fields.length;
    show(this.element, fields.map(labelOf));
    this.#fill();
  }

  #inputs() {
    return /** @type {HTMLInputElement[]} */ ([...this.element.querySelectorAll("input, select")]);
  }

  #fill() {
    this.#inputs().forEach((input, at) => {
      const value = `${this.#fields[at].value}`;
      if (input !== this.#typedIn && (input.value !== value || input.validity.badInput)) input.value = value;
    });
  }
}

/** @param {Field} field */
function labelOf({ label, options, attributes, span = 1 }) {
  const input = options
    ? h(
        "select",
        { "aria-label": label },
        options.map(([value, text]) => h("option", { value }, text)),
      )
    : h("input", { type: "number", step: "any", autocomplete: "off", "aria-label": label, ...attributes });
  return h("label", { "--span": span }, h("span.muted", {}, label), input);
}
