// The zone picker, and the zone's pace.

/** @import { Control } from "../control.js" */
/** @import { Player } from "../player.js" */
/** @import { Scene } from "../scene.js" */
import { byId, h, onKey, show } from "./dom.js";
import { clockTime } from "./parts.js";

/**
 * @param {Scene} scene
 * @param {Control} control
 * @param {Player} player
 */
export function setUpHeader(scene, control, player) {
  const zones = byId("zones", HTMLSelectElement);
  scene.zone = new URLSearchParams(location.search).get("zone") ?? "";
  scene.on("zones", () => {
    const options = scene.server.zones.map(({ id, name, players }) => {
      const pace = scene.status?.zones.find((zone) => zone.id === id)?.pace;
      const oddPace = pace?.paused ? "paused" : pace && pace.speed !== 1 && `${Number(pace.speed.toFixed(2))}×`;
      return h(
        "option",
        { value: id },
        [name || id, players && `${players} playing`, oddPace].filter(Boolean).join(" · "),
      );
    });
    show(zones, options);
    zones.value = scene.zone;
  });
  zones.onchange = () => {
    player.leave();
    scene.zone = zones.value;
    history.replaceState(null, "", `?${new URLSearchParams({ zone: scene.zone })}`);
  };
  setUpPace(scene, control);
}

/**
 * @param {Scene} scene
 * @param {Control} control
 */
function setUpPace(scene, control) {
  const [pause, speed] = [byId("pause", HTMLButtonElement), byId("speed", HTMLSelectElement)];
  const toggle = () => control.call("AdminService/SetPace", { pace: { ...scene.pace, paused: !scene.pace.paused } });
  const step = () => control.call("AdminService/Step", {});
  [pause.onclick, byId("step", HTMLButtonElement).onclick] = [toggle, step];
  onKey((key) => key === " ", toggle);
  onKey((key) => key === ".", step);
  speed.onchange = () => control.call("AdminService/SetPace", { pace: { ...scene.pace, speed: Number(speed.value) } });
  let shownSpeed = "1";
  scene.on("look", ({ status, tickRate }) => {
    const [tick, now] = [status?.tick ?? 0, `${Number(scene.pace.speed.toFixed(2))}`];
    show(byId("clock", HTMLElement), `${clockTime(tick / tickRate)} · tick ${tick}`);
    show(pause, scene.pace.paused ? "Resume" : "Pause");
    pause.classList.toggle("primary", scene.pace.paused);
    if (now === shownSpeed) return;
    if (![...speed.options].some(({ value }) => value === now)) speed.append(h("option", { value: now }, `${now}×`));
    speed.value = shownSpeed = now;
  });
}
