/** @import { Scene } from "../scene.js" */
import { byId, onPick } from "./dom.js";

/** @param {string} name */
function open(name) {
  for (const button of document.querySelectorAll("[data-tab]")) {
    const tab = button.getAttribute("data-tab") ?? "";
    button.ariaCurrent = `${tab === name}`;
    byId(tab, HTMLElement).hidden = tab !== name;
  }
}

/** @param {Scene} scene */
export function setUpTabs(scene) {
  onPick(document.body, "tab", open);
  scene.on("selection", () => {
    if (scene.selected || !byId("monster", HTMLElement).hidden) open(scene.selected ? "monster" : "feed");
  });
  open("feed");
}
