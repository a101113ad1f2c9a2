/** @import { Figure, Scene } from "../scene.js" */
import { Mode, Role, nameOf } from "../aggrod-client.js";
import { toneOf } from "../map/palette.js";
import { byId, h, onKey, onPick, show } from "./dom.js";
import { dot, muted } from "./parts.js";

const MATCHES_MAX = 10;

/**
 * By name, type, mode or id. Those who are up to something come first.
 * @param {Scene} scene
 * @param {string} query
 */
function find(scene, query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  /** @param {Figure} figure */
  const rank = ({ marker }) => (marker.mode === Mode.DEAD ? 2 : marker.mode === Mode.IDLE ? 1 : 0);
  const matches = [...scene.figures.values()].filter(({ kind, marker }) => {
    const text = `${kind.name} ${kind.id} ${nameOf(Mode, marker.mode)}`.toLowerCase();
    return words.every((word) => text.includes(word) || word === `${marker.id}`);
  });
  return matches.sort((a, b) => rank(a) - rank(b));
}

/** @param {Figure} figure */
function row(figure) {
  const { kind, marker } = figure;
  const state = `${kind.role === Role.PLAYER ? kind.id : nameOf(Mode, marker.mode)} · ${Math.ceil((marker.hp / marker.maxHp) * 100)}%`;
  return h("button", { "data-id": `${marker.id}` }, dot(toneOf(figure)), h("span.name", {}, kind.name), muted(state));
}

/** @param {Scene} scene */
export function setUpSearch(scene) {
  const [input, list] = [byId("search", HTMLInputElement), byId("matches", HTMLElement)];
  const close = () => {
    [input.value, list.hidden] = ["", true];
    input.blur();
  };
  input.oninput = () => {
    const matches = find(scene, input.value);
    const rest = matches.length > MATCHES_MAX ? `and ${matches.length - MATCHES_MAX} more` : "";
    const note = matches.length ? rest : "Nobody in this zone matches.";
    show(list, matches.slice(0, MATCHES_MAX).map(row), note && h("p.muted", {}, note));
    list.hidden = !input.value.trim();
  };
  input.onkeydown = ({ key }) => {
    if (key === "Enter" && !list.hidden) list.querySelector("button")?.click();
    if (key === "Escape") close();
  };
  onPick(list, "id", (id) => {
    scene.reveal(BigInt(id));
    close();
  });
  byId("map", HTMLElement).addEventListener("pointerdown", close);
  onKey(
    (key) => key === "/",
    () => input.focus(),
  );
}
