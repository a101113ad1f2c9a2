// Joining as a player, and what that player can do.

/** @import { Player } from "../player.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Ability } from "../aggrod-client.js" */
import { Role } from "../aggrod-client.js";
import { lackFor } from "../combat.js";
import { byId, h, onKey, onPick, onSubmit, show } from "./dom.js";
import { claimName } from "./name.js";
import { toast } from "./notices.js";
import { filled, seconds } from "./parts.js";

/** @param {Ability} skill */
function hintFor({ aim, range, windUpMs, cooldownMs, school }) {
  const facts = [
    aim === "self" ? "On yourself" : `On the selected ${aim}, within ${Number(range.toFixed(1))} m`,
    windUpMs && `wind-up ${seconds(windUpMs)}`,
    cooldownMs && `cooldown ${seconds(cooldownMs)}`,
    school && `school ${school}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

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
    const { name, wasTaken } = claimName(scene);
    const advice = "Walk with WASD or a click on the ground. Click a monster to attack. Shift-click only looks.";
    toast(wasTaken ? `Someone here has that name, so you play as ${name}. ${advice}` : advice);
    await player.play(name, classes.value);
    [join.hidden, play.hidden] = [false, true];
  });
  byId("leave", HTMLElement).onclick = () => player.leave();
  byId("sit", HTMLElement).onclick = () => player.move((client) => client.sit());
  onPick(abilities, "key", use);
  const company = byId("company", HTMLElement);
  const ownCompanion = () =>
    [...scene.figures.values()].find(({ marker }) => marker.recruitable && marker.leaderId === scene.me)?.marker;
  company.onclick = () => {
    const [own, { selected }] = [ownCompanion(), scene];
    player.act((client) => (own ? client.dismiss(own.id) : client.recruit(selected)));
  };
  onKey((key) => /^[1-9]$/.test(key), use);
  const [talk, emote] = [byId("talk", HTMLButtonElement), byId("emote", HTMLInputElement)];
  onSubmit(byId("talking", HTMLFormElement), () => {
    const [{ selected }, id] = [scene, emote.value.trim()];
    player.act((client) => client.interact(selected, id));
    emote.blur();
  });
  onKey(
    (key) => key.toLowerCase() === "t",
    () => talk.click(),
  );
  scene.on("look", () => {
    const me = scene.figures.get(scene.me)?.marker;
    const buttons = player.snapshot?.skills.map((skill, at) => {
      const leftMs = ((player.readyAt.get(skill.id) ?? 0) - scene.seconds) * 1000;
      return h(
        lackFor(skill, me) ? "button.lacking" : "button",
        { "data-key": at + 1, title: hintFor(skill), ...filled(leftMs / (skill.cooldownMs || 1)) },
        h("kbd", {}, `${at + 1}`),
        skill.id,
        Object.entries(skill.costs).map(([key, value]) => h("span.cost", {}, `${Number(value.toFixed(1))} ${key}`)),
      );
    });
    show(abilities, buttons);
    const [own, selected] = [me && ownCompanion(), scene.figures.get(scene.selected)?.marker];
    company.hidden = !own && !(selected?.recruitable && selected.hp && !selected.leaderId);
    company.textContent = own ? "Dismiss" : "Recruit";
    const role = scene.figures.get(scene.selected)?.kind.role;
    talk.disabled = !me || !selected?.hp || role === Role.PLAYER || role === Role.DIRECTOR;
  });
}
