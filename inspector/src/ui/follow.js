// Says whom the map follows, and offers the way out.

/** @import { Scene } from "../scene.js" */
import { byId, onKey, show } from "./dom.js";

/** @param {Scene} scene */
export function setUpFollow(scene) {
  const notice = byId("following", HTMLElement);
  /** The map is expected to go with the viewer's own player, so that needs no notice. */
  const update = () => {
    const figure = scene.followed !== scene.me && scene.figures.get(scene.followed);
    notice.hidden = !figure;
    if (figure) show(byId("followed", HTMLElement), figure.kind.name);
  };
  const stop = () => {
    if (scene.followed) scene.followed = scene.me;
    update();
  };
  byId("stop-following", HTMLElement).onclick = stop;
  onKey((key) => key === "Escape", stop);
  scene.on("look", update);
}
