// The keys that walk. They go by their place on the keyboard, so that other layouts have the same four.

/** @import { Player } from "../player.js" */
import { isShortcut } from "./dom.js";

/** Up on the map is towards less z. */
const WAYS = [
  { codes: ["KeyW", "ArrowUp"], x: 0, z: -1 },
  { codes: ["KeyA", "ArrowLeft"], x: -1, z: 0 },
  { codes: ["KeyS", "ArrowDown"], x: 0, z: 1 },
  { codes: ["KeyD", "ArrowRight"], x: 1, z: 0 },
];

/** @param {Player} player */
export function setUpSteering(player) {
  /** @type {Set<string>} */
  const held = new Set();
  const steer = () => {
    const ways = WAYS.filter(({ codes }) => codes.some((code) => held.has(code)));
    player.steer(
      ways.reduce((sum, { x }) => sum + x, 0),
      ways.reduce((sum, { z }) => sum + z, 0),
    );
  };
  addEventListener("keydown", (event) => {
    if (!player.snapshot || !isShortcut(event) || !WAYS.some(({ codes }) => codes.includes(event.code))) return;
    event.preventDefault();
    if (event.repeat) return;
    held.add(event.code);
    steer();
  });
  addEventListener("keyup", ({ code }) => held.delete(code) && steer());
  const letGo = () => {
    // A stop would break a cast.
    if (!held.size) return;
    held.clear();
    steer();
  };
  // A key that is let go in another window is never told of.
  addEventListener("blur", letGo);
  player.scene.on("past", letGo);
}
