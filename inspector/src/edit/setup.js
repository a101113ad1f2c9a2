// Edit mode: its button, its keys, and when it reads the rows again.

/** @import { MapView } from "../map/view.js" */
/** @import { Server } from "../server.js" */
import { byId, h, isShortcut } from "../ui/dom.js";
import { Editor } from "./editor.js";
import { Layout } from "./layout.js";
import { Panel } from "./panel.js";
import { EditTool } from "./tool.js";

/**
 * @param {Server} server
 * @param {MapView} view
 */
export function setUpEditing(server, view) {
  const editor = new Editor(view.scene, new Layout(server));
  const [tool, panel, toggle] = [new EditTool(editor, view), new Panel(editor), h("button", {}, "Edit")];
  const reloadIfStale = followFiles(editor);
  const update = () => {
    if (!editor.canEdit && tool.isHolding) tool.cancel();
    tool.cancelIfStale();
    reloadIfStale();
    view.tool = editor.canEdit ? tool : undefined;
    document.body.classList.toggle("editing", editor.isActive);
    toggle.ariaPressed = `${editor.isActive}`;
    toggle.toggleAttribute("disabled", view.scene.isPast);
    toggle.title = view.scene.isPast ? "The past cannot be edited" : "Edit spawns, markers and areas";
    panel.update();
  };
  editor.onChange = editor.layout.onChange = update;
  toggle.onclick = () => {
    editor.isOn = !editor.isOn;
    editor.setMode("select");
  };
  for (const topic of /** @type {const} */ (["past", "floor", "content"])) view.scene.on(topic, update);
  view.scene.on("zones", reloadIfStale);
  followSearch(editor);
  addEventListener("keydown", (event) => editor.isActive && takeKey(event, editor, tool));
  byId("view", HTMLElement).append(toggle);
  document.querySelector("aside")?.prepend(panel.element);
  update();
}

/**
 * Gives a function that reads the rows again if they may have changed.
 * @param {Editor} editor
 */
function followFiles(editor) {
  const { scene, layout } = editor;
  let read = "";
  scene.on("level", () => {
    if (scene.zone !== layout.zone) editor.select(undefined);
    layout.open(scene.zone, scene.level?.map.terrain ?? []);
  });
  return () => {
    // The server's hash, as a paused zone keeps its old one. A save with a mistake changes only the fault.
    const now = editor.isActive && layout.zone && [layout.zone, scene.status?.contentHash, scene.status?.contentFault];
    if (`${now}` === read) return;
    read = `${now}`;
    if (now) layout.reload();
  };
}

/**
 * The Monster tab is out of sight, so finding a monster selects its spawn row.
 * @param {Editor} editor
 */
function followSearch(editor) {
  const { scene } = editor;
  let isAsked = false;
  scene.on("selection", ({ isQuiet }) => (isAsked = !isQuiet && editor.canEdit));
  scene.on("mind", () => {
    if (!isAsked || !scene.mind) return;
    isAsked = false;
    if (!editor.dragged) editor.select({ table: "spawns", id: scene.mind.spawn });
  });
}

/** @type {(event: KeyboardEvent, editor: Editor, tool: EditTool) => void} */
function takeKey(event, editor, tool) {
  const { key, code, ctrlKey, metaKey, shiftKey, repeat, target } = event;
  if (tool.isHolding) return key === "Escape" ? tool.cancel() : undefined;
  if (repeat || target instanceof HTMLInputElement) return;
  // A keyboard with no Latin letters has Z in its usual place.
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
  if (isZ && (ctrlKey || metaKey) && !shiftKey) {
    event.preventDefault();
    editor.layout.undo();
  } else if (key === "Escape") {
    if (editor.mode === "select") editor.select(undefined);
    else editor.setMode("select");
  } else if ((key === "Delete" || key === "Backspace") && isShortcut(event) && editor.canEdit) {
    if (editor.waypoint !== undefined) editor.removeWaypoint();
    else if (editor.mode === "select") editor.removeRow();
  }
}
