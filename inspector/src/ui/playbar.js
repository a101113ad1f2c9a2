// Joining as a player, and that player's HP and skills.

/** @import { Player } from "../player.js" */
/** @import { Scene } from "../scene.js" */
import { byId, h, onKey, onPick, onSubmit, show } from "./dom.js";
import { toast } from "./notices.js";
import { filled, meter, muted } from "./parts.js";

/**
 * @param {Scene} scene
 * @param {Player} player
 */
export function setUpPlayBar(scene, player) {
  const [join, play, classes] = [
    byId("join", HTMLFormElement),
    byId("play", HTMLElement),
    byId("class", HTMLSelectElement),
  ];
  const abilities = byId("abilities", HTMLElement);
  /** @param {string} key */
  const use = (key) => {
    const skill = player.snapshot?.skills[Number(key) - 1];
    if (skill) player.use(skill);
  };
  onSubmit(join, async () => {
    [join.hidden, play.hidden] = [true, false];
    toast("Click the ground to walk and a monster to attack. Shift-click only looks.");
    await player.play(byId("name", HTMLInputElement).value, classes.value);
    [join.hidden, play.hidden] = [false, true];
  });
  byId("leave", HTMLElement).onclick = () => player.leave();
  byId("sit", HTMLElement).onclick = () => player.act({ sit: {} });
  onPick(abilities, "key", use);
  const company = byId("company", HTMLElement);
  const ownCompanion = () =>
    [...scene.figures.values()].find(({ marker }) => marker.recruitable && marker.leaderId === scene.me)?.marker;
  company.onclick = () => {
    const own = ownCompanion();
    player.act(own ? { dismiss: { targetId: own.id } } : { recruit: { targetId: scene.selected } });
  };
  onKey((key) => /^[1-9]$/.test(key), use);
  scene.on("zones", () =>
    show(
      classes,
      scene.server.playerClasses.map((id) => h("option", { value: id }, id)),
    ),
  );
  scene.on("look", () => {
    const me = scene.figures.get(scene.me)?.marker;
    const absence = muted(scene.pace.paused ? "Joins at the next tick" : "Joining…");
    show(
      byId("me", HTMLElement),
      me ? meter(me.hp ? "HP" : "Dead", me.hp ? `${me.hp}` : "revives soon", me.hp / me.maxHp, "player") : absence,
    );
    const buttons = player.snapshot?.skills.map(({ id, aim, range, cooldownMs }, at) => {
      const leftMs = ((player.readyAt.get(id) ?? 0) - scene.seconds) * 1000;
      const title = aim === "self" ? "On yourself" : `On the selected ${aim}, within ${range} m`;
      return h(
        "button",
        { "data-key": at + 1, title, ...filled(leftMs / (cooldownMs || 1)) },
        h("kbd", {}, `${at + 1}`),
        id,
      );
    });
    show(abilities, buttons);
    const [own, selected] = [me && ownCompanion(), scene.figures.get(scene.selected)?.marker];
    company.hidden = !own && !(selected?.recruitable && selected.hp && !selected.leaderId);
    company.textContent = own ? "Dismiss" : "Recruit";
  });
}
