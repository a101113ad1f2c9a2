// The tab of whoever is selected: who it is, and what can be done to it.

/** @import { Control } from "../control.js" */
/** @import { Figure, Scene } from "../scene.js" */
import { Mode, Role, nameOf } from "../aggrod-client.js";
import { toneOf } from "../map/palette.js";
import { byId, h, onKey, onSubmit, show } from "./dom.js";
import { describeBody, describeMind } from "./mind.js";
import { meter, tinted } from "./parts.js";

/**
 * @param {Scene} scene
 * @param {Figure} figure As it was last seen.
 */
function identityOf(scene, figure) {
  const [{ kind, marker }, { mind }] = [figure, scene];
  const [role, isDirector] = [nameOf(Role, kind.role), kind.role === Role.DIRECTOR];
  const mode = marker.asleep
    ? "asleep"
    : (kind.role === Role.PLAYER || isDirector) && marker.hp
      ? role
      : nameOf(Mode, marker.mode);
  const leader = scene.figures.get(marker.leaderId);
  const facts = [
    kind.id,
    mind && `level ${mind.monster?.level}`,
    mind?.spawn && `spawn ${mind.spawn}`,
    mind?.monster?.encounter && `encounter ${mind.monster.encounter}`,
    mind && mind.phase > 1 && `phase ${mind.phase}`,
    (kind.role === Role.SUMMON || kind.role === Role.PET) && role,
    leader && `with ${leader.kind.name}`,
  ];
  const badge = h("span.badge", tinted(toneOf(figure)), scene.figures.has(marker.id) ? mode : "gone");
  return [
    h("div.row", {}, h("h3", {}, kind.name), badge),
    h("p.muted", { title: `Entity ${marker.id}` }, facts.filter(Boolean).join(" · ")),
    !isDirector && meter("HP", `${marker.hp} of ${marker.maxHp}`, marker.hp / marker.maxHp, "player"),
  ];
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
  /** @type {Figure | undefined} */
  let figure;
  const update = () => {
    figure = scene.figures.get(scene.selected) ?? (figure?.marker.id === scene.selected ? figure : undefined);
    const hint = h("p.muted", {}, "Click a monster on the map to see what it is thinking.");
    show(byId("identity", HTMLElement), figure ? identityOf(scene, figure) : hint);
    show(byId("mind", HTMLElement), figure && describeBody(figure.marker), scene.mind && describeMind(scene.mind));
    orders.hidden = !scene.figures.get(scene.selected)?.marker.hp || figure?.kind.role === Role.DIRECTOR;
    reset.hidden = figure?.kind.role === Role.PLAYER;
    follow.ariaPressed = `${scene.followed === scene.selected}`;
  };
  scene.on("selection", update);
  scene.on("mind", update);
  onSubmit(orders, () => {
    const hp = Math.ceil(((figure?.marker.maxHp ?? 0) * byId("hp", HTMLInputElement).valueAsNumber) / 100);
    control.order((admin, zone) => admin.setHp({ zone, entityId: scene.selected, hp }));
  });
  reset.onclick = () => control.order((admin, zone) => admin.resetMonster({ zone, entityId: scene.selected }));
  follow.onclick = () => (scene.followed = scene.followed === scene.selected ? 0n : scene.selected);
  onKey(
    (key) => key === "Escape",
    () => scene.select(0n),
  );
}
