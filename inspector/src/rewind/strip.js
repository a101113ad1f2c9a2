// The way from a live zone into its past and back, and what tells which of them is on show.

/** @import { Rewind } from "./rewind.js" */
import { byId, h, show } from "../ui/dom.js";
import { followDrag, shareAlong } from "./drag.js";

/** @param {Rewind} rewind */
function showEra({ scene, opened }) {
  document.body.classList.toggle("past", scene.isPast);
  document.body.classList.toggle("viewer", scene.isViewer);
  byId("timeline", HTMLElement).hidden = !scene.isPast;
  // The scene still has the live zone's last look.
  show(byId("live-pace", HTMLElement), scene.pace.paused ? "The zone is paused." : "The zone runs on.");
  const [title, remarks] = [byId("title", HTMLElement), opened?.remarks ?? []];
  title.title = scene.isViewer && opened ? opened.title : "";
  show(title, title.title);
  if (title.title) document.title = `${title.title} · aggrod`;
  byId("remarks", HTMLElement).hidden = remarks.length === 0;
  show(
    byId("remark-lines", HTMLElement),
    remarks.map((remark) => h("p", {}, remark)),
  );
}

/** @param {Rewind} rewind */
export function setUpStrip(rewind) {
  const [strip, track] = [byId("strip", HTMLElement), byId("strip-track", HTMLElement)];
  const open = async () => {
    strip.ariaBusy = "true";
    const isOpen = await rewind.openLive();
    strip.ariaBusy = "false";
    return isOpen;
  };
  byId("rewind", HTMLElement).onclick = open;
  byId("back-to-live", HTMLElement).onclick = () => rewind.close();
  track.onpointerdown = async (press) => {
    if (press.button !== 0) return;
    // The ruler takes the track's place, so the drag goes on along that.
    const ruler = byId("ruler", HTMLElement);
    let pointer = press;
    const seek = () => rewind.seek(rewind.first + shareAlong(ruler, pointer) * (rewind.last - rewind.first));
    followDrag((event) => {
      pointer = event;
      if (rewind.opened) seek();
    });
    if (await open()) seek();
  };
  rewind.scene.on("past", () => showEra(rewind));
}
