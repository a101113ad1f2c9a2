// Ids and messages that can be copied.

import { h, onPick } from "./dom.js";
import { toast } from "./notices.js";

/**
 * An id that one click selects, with a button that copies it.
 * @param {string} label What it is the id of.
 * @param {string} id
 */
export function copyable(label, id) {
  const title = `Copy the ${label} id`;
  return h(
    "span.id",
    {},
    h("code", { title: id }, id),
    h("button.copy", { type: "button", "data-copy": id, title, "aria-label": `${title} ${id}` }),
  );
}

/**
 * A page that is served over plain HTTP from another machine has no `navigator.clipboard`.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const isDone = document.execCommand("copy");
  removeEventListener("copy", fill);
  return isDone;
}

/** A click on anything with `data-copy` copies that. */
export function setUpCopying() {
  onPick(document.body, "copy", async (text) => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyByCommand(text)) return toast("The browser does not let this page copy. Select the text instead.");
    }
    toast(text.includes("\n") ? "Copied" : `Copied ${text}`);
  });
}
