// The tab of whoever is selected: who it is, and what can be done to it.

/** @import { Control } from "../control.js" */
/** @import { Figure, Scene } from "../scene.js" */
import { Mode, Role, nameOf } from "../aggrod-client.js";
import { toneOf } from "../map/palette.js";
import { copyable } from "./copy.js";
import { byId, h, onKey, onSubmit, show } from "./dom.js";
import { bodySections, presentSections, reasonSections } from "./mind.js";
import { toast } from "./notices.js";
import { meter, muted, stateOf, tinted } from "./parts.js";
import { pinsOf } from "./pins.js";
import { Sections } from "./sections.js";

const ABSENT = "Whoever is selected is not in the zone at this tick.";

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
function idsOf({ mind }, { kind, marker }) {
  const ids = [
    [kind.role === Role.PLAYER ? "class" : "type", kind.id],
    ["spawn", mind?.spawn],
    ["encounter", mind?.monster?.encounter],
    ["entity", `${marker.id}`],
    ["host", mind?.hostId ? `${mind.hostId}` : ""],
  ];
  return ids.map(([label = "", id]) => id && h("span.row", {}, muted(`${label} `), copyable(label, id)));
}

/**
 * @param {Scene} scene
 * @param {Figure} figure As it was last seen.
 */
function identityOf(scene, figure) {
  const [{ kind, marker }, { mind }] = [figure, scene];
  const leader = scene.figures.get(marker.leaderId);
  const facts = [
    mind && `level ${mind.monster?.level}`,
    mind && mind.phase > 1 && `phase ${mind.phase}`,
    (kind.role === Role.SUMMON || kind.role === Role.PET) && nameOf(Role, kind.role),
    leader && `with ${leader.kind.name}`,
  ];
  const words = facts.filter(Boolean).join(" · ");
  const badge = h("span.badge", tinted(toneOf(figure)), scene.figures.has(marker.id) ? stateOf(figure) : "gone");
  return [
    h("div.row", {}, h("h3.name", { title: kind.name }, kind.name), badge),
    kind.role !== Role.PLAYER && h("p.facts.name.muted", { title: words }, words),
    h("div.ids", {}, idsOf(scene, figure)),
    kind.role !== Role.DIRECTOR && meter("HP", `${marker.hp} of ${marker.maxHp}`, marker.hp / marker.maxHp, "player"),
  ];
}

/**
 * @param {Figure} figure
 * @param {Control} control
 */
function setHp({ kind, marker }, control) {
  const hp = Math.ceil((marker.maxHp * byId("hp", HTMLInputElement).valueAsNumber) / 100);
  // The server takes such an order, and the hit then does nothing.
  if (marker.mode === Mode.RETURNING && hp < marker.hp) {
    return toast(`${kind.name} is on its way home, and cannot be hurt until it is there`);
  }
  control.order((admin, zone) => admin.setHp({ zone, entityId: marker.id, hp }));
}

/**
 * @param {Scene} scene
 * @param {Control} control
 */
export function setUpMonster(scene, control) {
  const [orders, follow, reset] = [
    byId("orders", HTMLFormElement),
    byId("follow", HTMLElement),
    byId("reset", HTMLElement),
  ];
  const sections = new Sections(byId("mind", HTMLElement));
  /** @type {Figure | undefined} */
  let figure;
  const update = () => {
    figure = scene.figures.get(scene.selected) ?? (figure?.marker.id === scene.selected ? figure : undefined);
    // What was last seen of it may be of a later tick.
    const isAbsent = scene.isPast && scene.selected !== 0n && !scene.figures.has(scene.selected);
    if (isAbsent) {
      figure = undefined;
      sections.clear();
    }
    const hint = h("p.muted", {}, isAbsent ? ABSENT : "Click a monster on the map to see what it is thinking.");
    show(byId("identity", HTMLElement), figure ? identityOf(scene, figure) : hint);
    orders.hidden = !figure || figure.kind.role === Role.DIRECTOR;
    // They stay for the dead, so that the sections do not move up.
    const isAlive = Boolean(scene.figures.get(scene.selected)?.marker.hp);
    for (const button of orders.querySelectorAll("button")) button.disabled = !isAlive;
    reset.hidden = figure?.kind.role === Role.PLAYER;
    follow.ariaPressed = `${scene.followed === scene.selected}`;
  };
  scene.on("selection", () => {
    sections.clear();
    if (!scene.selected) return update();
    // It is drawn with its mind, a moment later, so that nothing moves as that comes.
    [figure, orders.hidden] = [undefined, true];
    show(byId("identity", HTMLElement));
  });
  const showSections = () => {
    const [{ mind }, pin] = [scene, pinsOf(scene)];
    if (!figure) return;
    const body = figure.kind.role === Role.DIRECTOR ? [] : bodySections(figure.marker);
    sections.show(mind ? [...presentSections(mind, pin), ...body, ...reasonSections(mind, pin)] : body);
  };
  scene.on("mind", () => {
    update();
    showSections();
  });
  // The past stands still, so no next mind would show a pin that has changed.
  scene.on("breakpoints", () => scene.isPast && scene.mind && showSections());
  onSubmit(orders, () => figure && setHp(figure, control));
  reset.onclick = () => control.order((admin, zone) => admin.resetMonster({ zone, entityId: scene.selected }));
  follow.onclick = () => (scene.followed = scene.followed === scene.selected ? 0n : scene.selected);
  onKey(
    (key) => key === "Escape",
    () => scene.select(0n),
  );
}
