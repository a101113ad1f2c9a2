// The zone's clock, and pausing, stepping and speeding it.

/** @import { Control } from "../control.js" */
/** @import { Scene } from "../scene.js" */
import { timeOfDay } from "../daylight.js";
import { byId, h, onKey, show } from "./dom.js";
import { clockTime } from "./parts.js";

/**
 * @param {Scene} scene
 * @param {Control} control
 */
export function setUpPace(scene, control) {
  const [pause, speed] = [byId("pause", HTMLButtonElement), byId("speed", HTMLSelectElement)];
  const toggle = () => control.setPace({ paused: !control.pace.paused });
  const step = () => control.step();
  [pause.onclick, byId("step", HTMLButtonElement).onclick] = [toggle, step];
  onKey((key) => key === " " && !scene.isPast, toggle);
  onKey((key) => key === "." && !scene.isPast, step);
  const showSpeed = () => {
    const now = `${Number(control.pace.speed.toFixed(2))}`;
    if (now === speed.value) return;
    if (![...speed.options].some(({ value }) => value === now)) speed.append(h("option", { value: now }, `${now}×`));
    speed.value = now;
  };
  speed.onchange = () => control.setPace({ speed: Number(speed.value) }).then(showSpeed);
  scene.on("look", ({ status, tickRate, state }) => {
    const tick = Number(status?.tick ?? 0);
    const daytime = state?.clock?.dayLengthMs ? `${timeOfDay(state.clock)} · ` : "";
    show(byId("clock", HTMLElement), `${daytime}${clockTime(tick / tickRate)} · tick ${tick}`);
    show(pause, scene.pace.paused ? "Resume" : "Pause");
    pause.classList.toggle("primary", scene.pace.paused);
    showSpeed();
  });
}
