// The selected monster's graphs, in place of the map and the panel.

/** @import { Scene } from "../scene.js" */
import { byId, h, onPick, show } from "./dom.js";
import { graphOf } from "./graphs.js";
import { pinsOf } from "./pins.js";
import { centreIfHidden } from "./sections.js";

const SCALES = [0.4, 0.55, 0.75, 1, 1.25];

/** @param {Scene} scene */
export function setUpLargeView(scene) {
  const [view, body] = [byId("large", HTMLElement), byId("large-graphs", HTMLElement)];
  let inView = "";
  const update = () => {
    if (view.hidden) return;
    const graphs = scene.mind?.graphs.map((standing) => graphOf(standing, pinsOf(scene))) ?? [];
    show(byId("large-name", HTMLElement), scene.figures.get(scene.selected)?.kind.name);
    show(body, graphs.length ? graphs : h("p.muted", {}, "It has no graph at this tick."));
    const tip = [...body.querySelectorAll("[data-in-view]")].at(-1);
    const key = tip?.getAttribute("data-in-view") ?? "";
    // Not while a pin or a node is being pointed at.
    if (!tip || key === inView || (inView && body.querySelector(".node-box:hover"))) return;
    inView = key;
    centreIfHidden(tip, body);
  };
  /** @param {boolean} isOpen */
  const open = (isOpen) => {
    [view.hidden, inView] = [!document.body.classList.toggle("large", isOpen), ""];
    if (isOpen) return update();
    show(body);
    // The panel could measure nothing while it was hidden.
    scene.tell("mind");
  };
  onPick(document.body, "large", (wish) => open(wish === "open"));
  let scale = 1;
  onPick(view, "scale", (step) => {
    [scale, inView] = [SCALES[SCALES.indexOf(scale) + Number(step)] ?? scale, ""];
    body.style.setProperty("--scale", `${scale}`);
    update();
  });
  /** @param {KeyboardEvent} event */
  const escape = (event) => {
    if (event.key !== "Escape" || view.hidden) return;
    // It would end the selection too.
    event.stopPropagation();
    open(false);
  };
  addEventListener("keydown", escape, { capture: true });
  scene.on("mind", update);
  scene.on("breakpoints", update);
  scene.on("selection", () => scene.selected || view.hidden || open(false));
}
