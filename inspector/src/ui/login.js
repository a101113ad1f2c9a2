// The admin token, which lasts as long as the tab.

import { byId, onSubmit } from "./dom.js";

const KEY = "aggrod-token";

/** One that comes in the address is taken out of it, so that a copied link holds none. */
export function storedToken() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given) {
    sessionStorage.setItem(KEY, given.replace(/[^!-~]/g, ""));
    history.replaceState(null, "", location.pathname + location.search);
  }
  return sessionStorage.getItem(KEY) ?? "";
}

/**
 * @param {string} complaint About the last one.
 * @returns {Promise<string>}
 */
export function askForToken(complaint) {
  const [dialog, input] = [byId("login", HTMLDialogElement), byId("token", HTMLInputElement)];
  [byId("login-error", HTMLElement).textContent, input.value] = [complaint && `Refused: ${complaint}.`, ""];
  dialog.showModal();
  if (input.form) onSubmit(input.form, () => dialog.close());
  return new Promise((resolve) => {
    dialog.onclose = () => {
      sessionStorage.setItem(KEY, input.validity.valid ? input.value.trim() : "");
      resolve(storedToken());
    };
  });
}
