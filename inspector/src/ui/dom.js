// Building the page. Text only ever becomes a text node, so no name or line can be markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`the page has no ${type.name} #${id}`);
  return element;
}

/**
 * @param {string} tag With any classes, as in `span.dot.ring`.
 * @param {Record<string, string | number>} attributes Those that start with `--` are style variables.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("--")) element.style.setProperty(key, `${value}`);
    else element.setAttribute(key, `${value}`);
  }
  element.append(...children.flat().filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * Changes only what differs, so that a click, a text selection or an open list outlasts the update.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function show(parent, ...children) {
  patchChildren(parent, h("div", {}, ...children));
}

/**
 * Keeps the choice by its value, where `show` would keep its place. If that value has gone, nothing is chosen.
 * @param {HTMLSelectElement} select
 * @param {{value: string, text: string}[]} options
 * @param {string} prompt Stands in for a choice that has gone.
 */
export function showOptions(select, options, prompt) {
  const wanted = select.length ? select.value : (options[0]?.value ?? "");
  const isThere = options.some(({ value }) => value === wanted);
  show(
    select,
    !isThere && options.length > 0 && h("option", { value: "", disabled: "" }, prompt),
    options.map(({ value, text }) => h("option", { value }, text)),
  );
  const value = isThere ? wanted : "";
  if (select.value !== value || select.selectedIndex < 0) select.value = value;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
  wanted.forEach((node, at) => {
    const present = old.childNodes[at];
    if (!present) old.append(node);
    else if (present.isEqualNode(node)) return;
    else if (present instanceof HTMLElement && node instanceof HTMLElement && present.tagName === node.tagName)
      patch(present, node);
    else present.replaceWith(node);
  });
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function patch(old, fresh) {
  old
    .getAttributeNames()
    .filter((name) => !fresh.hasAttribute(name))
    .forEach((name) => old.removeAttribute(name));
  for (const { name, value } of fresh.attributes) {
    // The page's security policy refuses a style that is set as an attribute.
    if (name === "style") old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

/**
 * For clicks on whatever in `parent` has `data-KEY`, now or later.
 * @param {HTMLElement} parent
 * @param {string} key
 * @param {(value: string) => void} handle
 */
export function onPick(parent, key, handle) {
  parent.addEventListener("click", ({ target }) => {
    const value = target instanceof Element && target.closest(`[data-${key}]`)?.getAttribute(`data-${key}`);
    if (typeof value === "string") handle(value);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} handle
 */
export function onSubmit(form, handle) {
  form.onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

/**
 * Whether the key is for the page, and not for a field or the browser.
 * @param {KeyboardEvent} event
 */
export function isShortcut({ key, target, ctrlKey, metaKey, altKey }) {
  const fields = key === " " ? "input, select, button" : "input, select";
  return !(target instanceof Element && target.matches(fields)) && !ctrlKey && !metaKey && !altKey;
}

/**
 * For a key that is pressed outside any field.
 * @param {(key: string) => boolean} takes
 * @param {(key: string) => void} handle
 */
export function onKey(takes, handle) {
  addEventListener("keydown", (event) => {
    if (!isShortcut(event) || !takes(event.key)) return;
    event.preventDefault();
    handle(event.key);
  });
}

/** A control that the mouse has used gives up the keyboard, or Space and the digits would work it again. */
export function freeKeysAfterClicks() {
  let isByPointer = false;
  addEventListener("pointerdown", () => (isByPointer = true));
  addEventListener("keydown", () => (isByPointer = false));
  for (const [type, controls] of [
    ["click", "button, [type=checkbox]"],
    ["change", "select"],
  ]) {
    addEventListener(type, () => {
      const control = document.activeElement;
      if (isByPointer && control instanceof HTMLElement && control.matches(controls)) control.blur();
    });
  }
}
