// Zoom, and the choice of floor.

/** @import { Camera } from "../map/camera.js" */
/** @import { Scene } from "../scene.js" */
import { byId, h, onPick, show } from "./dom.js";

const ZOOM_FACTOR = 1.5;

/**
 * @param {Scene} scene
 * @param {Camera} camera
 */
export function setUpViewButtons(scene, camera) {
  const floors = byId("floors", HTMLElement);
  byId("zoom-in", HTMLElement).onclick = () => camera.zoom(ZOOM_FACTOR);
  byId("zoom-out", HTMLElement).onclick = () => camera.zoom(1 / ZOOM_FACTOR);
  byId("fit", HTMLElement).onclick = () => {
    scene.followed = 0n;
    if (scene.level) camera.fit(scene.level.bounds);
  };
  onPick(floors, "floor", (floor) => {
    scene.followed = 0n;
    scene.showFloor(Number(floor));
  });
  const update = () => {
    const buttons = scene.level?.floors.map((height, floor) => {
      const attributes = { "data-floor": floor, "aria-pressed": `${floor === scene.floor}`, title: "Show this floor" };
      return h("button", attributes, `${height} m`);
    });
    show(floors, buttons && buttons.length > 1 && buttons.reverse());
  };
  scene.on("level", update);
  scene.on("floor", update);
}
