// The admin token, which lasts as long as the tab.

import { arrival } from "../arrival.js";
import { byId, onSubmit } from "./dom.js";

const KEY = "aggrod-token";

if (arrival.token) sessionStorage.setItem(KEY, arrival.token.replace(/[^!-~]/g, ""));

export function storedToken() {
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
