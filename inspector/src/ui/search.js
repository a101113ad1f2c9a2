// Finding someone in the zone that is shown.

/** @import { Figure, Scene } from "../scene.js" */
import { Mode, Role, nameOf } from "../aggrod-client.js";
import { toneOf } from "../map/palette.js";
import { byId, h, onKey, onPick, show } from "./dom.js";
import { dot, muted, stateOf } from "./parts.js";

const MATCHES_MAX = 10;
const MOVES = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

/**
 * All that the legend or the panel may call them.
 * @param {Figure} figure
 */
function wordsFor(figure) {
  const { kind, marker } = figure;
  const role = kind.role === Role.PLAYER ? "players" : kind.role !== Role.MONSTER && nameOf(Role, kind.role);
  const mode = kind.role !== Role.PLAYER && nameOf(Mode, marker.mode);
  const words = [kind.name, kind.id, role, mode, stateOf(figure), marker.hidden && "hidden"];
  return words.filter(Boolean).join(" ").toLowerCase();
}

/**
 * Those who are up to something come first.
 * @param {Scene} scene
 * @param {string} query
 */
function find(scene, query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  /** @param {Figure} figure */
  const rank = ({ marker }) => (marker.mode === Mode.DEAD ? 2 : marker.mode === Mode.IDLE ? 1 : 0);
  const matches = [...scene.figures.values()].filter((figure) => {
    const text = wordsFor(figure);
    return words.every((word) => text.includes(word) || word === `${figure.marker.id}`);
  });
  return matches.sort((a, b) => rank(a) - rank(b));
}

/**
 * @param {Figure} figure
 * @param {boolean} isChosen
 */
function row(figure, isChosen) {
  const { kind, marker } = figure;
  const state = `${kind.role === Role.PLAYER ? kind.id : stateOf(figure)} · ${Math.ceil((marker.hp / marker.maxHp) * 100)}%`;
  return h(
    "button",
    {
      id: `match-${marker.id}`,
      role: "option",
      tabindex: -1,
      "aria-selected": `${isChosen}`,
      "data-id": `${marker.id}`,
    },
    dot(toneOf(figure)),
    h("span.name", {}, kind.name),
    muted(state),
  );
}

/** @param {Scene} scene */
export function setUpSearch(scene) {
  const [input, list] = [byId("search", HTMLInputElement), byId("matches", HTMLElement)];
  /** @type {Figure[]} */
  let shown = [];
  /** @type {Figure | undefined} */
  let chosen;
  const update = () => {
    list.hidden = !input.value.trim() || document.activeElement !== input;
    input.ariaExpanded = `${!list.hidden}`;
    const matches = list.hidden ? [] : find(scene, input.value);
    // Those that still match keep their order, so that no row moves from under the pointer.
    shown = [...new Set([...shown.filter((figure) => matches.includes(figure)), ...matches])].slice(0, MATCHES_MAX);
    if (!chosen || !shown.includes(chosen)) chosen = shown[0];
    const rest = matches.length > MATCHES_MAX ? `and ${matches.length - MATCHES_MAX} more` : "";
    const note = matches.length ? rest : "Nobody in this zone matches.";
    const rows = shown.map((figure) => row(figure, figure === chosen));
    show(list, rows, note && h("p.muted", {}, note));
    input.setAttribute("aria-activedescendant", chosen ? `match-${chosen.marker.id}` : "");
  };
  const close = () => {
    input.value = "";
    input.blur();
  };
  /** @param {bigint} id */
  const pick = (id) => {
    scene.reveal(id);
    close();
  };
  input.oninput = () => {
    [shown, chosen] = [[], undefined];
    update();
  };
  input.onfocus = input.onblur = update;
  input.onkeydown = (event) => {
    const move = MOVES.get(event.key);
    if (event.key === "Enter" && chosen) pick(chosen.marker.id);
    if (event.key === "Escape") close();
    if (!move || !chosen) return;
    event.preventDefault();
    chosen = shown.at((shown.indexOf(chosen) + move) % shown.length);
    update();
  };
  scene.on("look", () => list.hidden || update());
  // The field keeps the focus, or the list would close before the click.
  list.onmousedown = (event) => event.preventDefault();
  onPick(list, "id", (id) => pick(BigInt(id)));
  byId("map", HTMLElement).addEventListener("pointerdown", close);
  onKey(
    (key) => key === "/",
    () => {
      input.focus();
      input.select();
    },
  );
}
