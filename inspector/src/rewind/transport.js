// Playing and stepping a timeline, by button and by key.

/** @import { Rewind } from "./rewind.js" */
import { byId, isShortcut, show } from "../ui/dom.js";
import { timeOf } from "./axis.js";

/**
 * For keys that work only on a timeline.
 * @param {Rewind} rewind
 * @param {Record<string, (event: KeyboardEvent) => unknown>} actions By key.
 */
export function onPastKeys(rewind, actions) {
  addEventListener("keydown", (event) => {
    if (!rewind.opened || event.defaultPrevented || !isShortcut(event) || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key](event);
  });
}

/** @param {Rewind} rewind */
export function setUpTransport(rewind) {
  const [play, speed] = [byId("play-past", HTMLElement), byId("past-speed", HTMLSelectElement)];
  const toggle = () => (rewind.isPlaying ? rewind.pause() : rewind.play());
  play.onclick = toggle;
  byId("step-back", HTMLElement).onclick = () => rewind.step(-1);
  byId("step-on", HTMLElement).onclick = () => rewind.step(1);
  speed.append(...[...byId("speed", HTMLSelectElement).options].map((option) => option.cloneNode(true)));
  speed.value = "1";
  speed.onchange = () => (rewind.speed = Number(speed.value));
  /** @param {KeyboardEvent} event */
  const stride = ({ shiftKey }) => (shiftKey ? rewind.tickRate : 1);
  onPastKeys(rewind, {
    " ": toggle,
    ",": () => rewind.step(-1),
    ".": () => rewind.step(1),
    ArrowLeft: (event) => rewind.step(-stride(event)),
    ArrowRight: (event) => rewind.step(stride(event)),
    Home: () => rewind.seek(rewind.first),
    End: () => rewind.seek(rewind.last),
  });
  rewind.scene.on("playhead", () => {
    show(play, rewind.isPlaying ? "Pause" : "Play");
    show(byId("past-clock", HTMLElement), `${timeOf(rewind.tick, rewind.tickRate)} · tick ${rewind.tick}`);
  });
}
