// What a click in a lane leads to. For a death, that is a card with the blow and the decision behind it.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Cause } from "./cause.js" */
/** @import { Lanes } from "./lanes.js" */
/** @import { Rewind } from "./rewind.js" */
import { LaneKind } from "../aggrod-client.js";
import { messageOf } from "../server.js";
import { byId, h, onPick, show } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { withReason } from "../ui/parts.js";
import { timeOf } from "./axis.js";
import { causeOf } from "./cause.js";

/** A wipe that comes later than this after the last death has another cause, such as players who have left. */
const WIPE_SECONDS_MAX = 10;

const card = byId("blow", HTMLElement);

/**
 * @param {pb.Stretch} death
 * @param {Cause | undefined} cause
 * @param {number} tickRate
 */
function showCard(death, cause, tickRate) {
  /** @param {number | bigint} tick */
  const time = (tick) => h("button.time", { "data-tick": `${tick}`, title: "Go there" }, timeOf(tick, tickRate));
  const { graph, graphLine } = cause?.decision?.reason ?? {};
  card.hidden = false;
  show(
    card,
    h("button.dismiss", { "data-dismiss": "", "aria-label": "Close the blow" }, "×"),
    h("h2", {}, "The blow"),
    h("div.entry", {}, time(death.fromTick), h("b", {}, death.text)),
    cause && [
      h("h2", {}, cause.link),
      h(
        "div.entry",
        {},
        time(cause.tick),
        h("div", graph ? { title: `${graph}, line ${graphLine}` } : {}, withReason(cause.text)),
      ),
    ],
  );
}

/**
 * @param {Rewind} rewind
 * @param {Lanes} lanes
 */
export function setUpJumps(rewind, lanes) {
  const { scene } = rewind;
  /** @type {pb.Stretch | undefined} */
  let shown;
  const dismiss = () => void ([shown, card.hidden] = [undefined, true]);
  /**
   * @param {number} tick
   * @param {bigint} id
   */
  const jump = async (tick, id) => {
    rewind.pause();
    if (id) scene.select(id);
    await rewind.seek(tick);
    const figure = scene.selected === id && scene.figures.get(id);
    if (figure && scene.followed !== id) scene.tell("focus", figure);
  };
  /** @param {pb.Stretch} death */
  const explain = async (death) => {
    const { fromTick, entityId } = (shown = death);
    showCard(death, undefined, rewind.tickRate);
    // At the tick of a fight's last death its boss has reset, so the tick before is the one to show.
    const before = Math.max(Number(fromTick) - 1, rewind.first);
    await jump(before, entityId);
    const { mind } = await rewind.recall({ tick: BigInt(before), entityId, sinceTick: BigInt(before) });
    const { look } = await rewind.recall({ tick: fromTick, entityId: 0n });
    if (look && shown === death) showCard(death, causeOf(death, mind, look), rewind.tickRate);
  };
  /** @param {pb.Stretch} wipe */
  const lastDeathOf = ({ fromTick }) => {
    const death = lanes.deaths.findLast((death) => death.isSetback && death.fromTick <= fromTick);
    return death && fromTick - death.fromTick <= WIPE_SECONDS_MAX * rewind.tickRate ? death : undefined;
  };
  lanes.onPick = (kind, stretch) => {
    const isWipe = kind === LaneKind.ENCOUNTERS && stretch.isSetback;
    const death = kind === LaneKind.DEATHS ? stretch : isWipe && lastDeathOf(stretch);
    if (death) return void explain(death).catch((error) => toast(messageOf(error)));
    dismiss();
    jump(Number(stretch.fromTick), stretch.entityId);
  };
  onPick(card, "tick", (tick) => {
    rewind.pause();
    rewind.seek(Number(tick));
  });
  onPick(card, "dismiss", dismiss);
  scene.on("past", dismiss);
  scene.on("selection", () => scene.selected !== shown?.entityId && dismiss());
}
