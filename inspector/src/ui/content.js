// Why a save does not show: the server has refused it, or the zone stands still.

/** @import { Control } from "../control.js" */
/** @import { Scene } from "../scene.js" */
import { Hosting } from "../aggrod-client.js";
import { byId, h, show } from "./dom.js";

/** The server's status has no more than this. */
const FAULT_LINES_MAX = 20;

/** @param {string} fault */
function showFault(fault) {
  const lines = fault.split("\n");
  byId("content-fault", HTMLElement).hidden = !fault;
  byId("copy-fault", HTMLElement).dataset.copy = fault;
  show(
    byId("mistakes", HTMLElement),
    fault && lines.map((line) => h("p", {}, line)),
    lines.length >= FAULT_LINES_MAX && h("p.muted", {}, "For the whole list, run ", h("code", {}, "aggrod check"), "."),
  );
}

/**
 * @param {Scene} scene
 * @param {Control} control
 */
export function setUpContent(scene, control) {
  const step = byId("take-content", HTMLElement);
  step.onclick = () => control.step();
  scene.on("zones", () => showFault(scene.status?.contentFault ?? ""));
  scene.on("look", ({ contentHash, status }) => {
    byId("content-waiting", HTMLElement).hidden = !scene.pace.paused || contentHash === scene.status?.contentHash;
    step.hidden = status?.hosting !== Hosting.UNSPECIFIED || status.whyStill !== "";
  });
}
