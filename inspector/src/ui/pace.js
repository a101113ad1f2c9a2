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
  const toggle = () =>
    control.call((admin, zone) =>
      admin.setPace({ zone, pace: { speed: scene.pace.speed, paused: !scene.pace.paused } }),
    );
  const step = () => control.step();
  [pause.onclick, byId("step", HTMLButtonElement).onclick] = [toggle, step];
  onKey((key) => key === " ", toggle);
  onKey((key) => key === ".", step);
  speed.onchange = () =>
    control.call((admin, zone) =>
      admin.setPace({ zone, pace: { paused: scene.pace.paused, speed: Number(speed.value) } }),
    );
  let shownSpeed = "1";
  scene.on("look", ({ status, tickRate, state }) => {
    const [tick, now] = [Number(status?.tick ?? 0), `${Number(scene.pace.speed.toFixed(2))}`];
    const daytime = state?.clock?.dayLengthMs ? `${timeOfDay(state.clock)} · ` : "";
    show(byId("clock", HTMLElement), `${daytime}${clockTime(tick / tickRate)} · tick ${tick}`);
    show(pause, scene.pace.paused ? "Resume" : "Pause");
    pause.classList.toggle("primary", scene.pace.paused);
    if (now === shownSpeed) return;
    if (![...speed.options].some(({ value }) => value === now)) speed.append(h("option", { value: now }, `${now}×`));
    speed.value = shownSpeed = now;
  });
}
