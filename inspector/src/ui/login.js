// The admin token, which lasts as long as the tab.

/** @import { Server } from "../server.js" */
import { arrival, takeFragment } from "../arrival.js";
import { tabMemory } from "../storage.js";
import { cleanToken } from "../token.js";
import { byId, onSubmit } from "./dom.js";

const [dialog, input] = [byId("login", HTMLDialogElement), byId("token", HTMLInputElement)];

/**
 * Resolves when the dialog closes, with or without a new token.
 * @param {string} complaint About the last one.
 * @returns {Promise<unknown>}
 */
export function askForToken(complaint) {
  [byId("login-error", HTMLElement).textContent, input.value] = [complaint, ""];
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

/** @param {Server} server */
export function setUpLogin(server) {
  const change = byId("change-token", HTMLElement);
  /** @param {string} token */
  const take = (token) => {
    server.token = cleanToken(token);
    tabMemory.set("token", server.token);
    change.hidden = !server.token;
    dialog.close();
  };
  take(arrival.token || tabMemory.get("token"));
  onSubmit(byId("login-form", HTMLFormElement), () => take(input.value));
  // A link that differs only after the "#" does not load the page again.
  addEventListener("hashchange", () => {
    const token = takeFragment().get("token");
    if (token) take(token);
  });
  change.onclick = () => askForToken("");
}
