import { byId, h, show } from "./dom.js";

const TOAST_MS_MIN = 3500;
/** Time to read a long one. */
const TOAST_MS_PER_CHAR = 70;
let timer = 0;

/** @param {string} text */
export function toast(text) {
  const element = byId("toast", HTMLElement);
  [element.textContent, element.hidden] = [text.charAt(0).toUpperCase() + text.slice(1), false];
  clearTimeout(timer);
  timer = setTimeout(() => (element.hidden = true), Math.max(TOAST_MS_MIN, text.length * TOAST_MS_PER_CHAR));
}

/** @param {[title: string, advice: string] | undefined} why Stands in for the map, when the zone cannot be shown. */
export function showAbsence(why) {
  const element = byId("absence", HTMLElement);
  show(element, why && [h("h2", {}, why[0]), h("p.muted", {}, why[1])]);
  element.hidden = !document.body.classList.toggle("absent", Boolean(why));
}

/** @param {string | undefined} fault */
export function showConnection(fault) {
  const [banner, text] = [byId("banner", HTMLElement), fault ? `Connection lost: ${fault}. Reconnecting…` : ""];
  if (banner.textContent !== text) banner.textContent = text;
  banner.hidden = !document.body.classList.toggle("offline", Boolean(fault));
}
