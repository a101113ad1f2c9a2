/** @import { Scene } from "../scene.js" */
import { arrival } from "../arrival.js";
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
  scene.on("selection", ({ isQuiet }) => {
    if (isQuiet) return;
    if (scene.selected || !byId("monster", HTMLElement).hidden) open(scene.selected ? "monster" : "feed");
  });
  open(arrival.showsNodes ? "nodes" : "feed");
  scene.on("past", () => {
    const isOfLiveZone = ["spawns", "nodes"].some((tab) => !byId(tab, HTMLElement).hidden);
    if (scene.isPast && isOfLiveZone) open("feed");
  });
  scene.on("zones", () => {
    const button = byId("nodes-tab", HTMLElement);
    button.hidden = !scene.status?.nodes.length;
    if (button.hidden && button.ariaCurrent === "true") open("feed");
  });
}
