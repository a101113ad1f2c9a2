// What a click on the map means.

/** @import { Control } from "../control.js" */
/** @import { MapView } from "../map/view.js" */
/** @import { Player } from "../player.js" */
import { Relation, Role } from "../aggrod-client.js";
import { isPlacing, takePlacing } from "./spawns.js";

/**
 * @param {MapView} view
 * @param {Control} control
 * @param {Player} player
 */
export function setUpClicks(view, control, player) {
  const { scene } = view;
  view.onClick = (point, figure, withShift) => {
    const [position, door] = [scene.level?.groundAt(point, scene.floor), scene.level?.doorAt(point, scene.floor)?.id];
    const isPlaying = scene.me !== 0n && !withShift;
    if (isPlacing()) {
      const placing = takePlacing();
      if (placing) control.order((admin, zone) => admin.spawn({ zone, ...placing, position }));
    } else if (figure) {
      if (figure.marker.id !== scene.selected) scene.select(figure.marker.id);
      if (isPlaying && figure.kind.relation !== Relation.ALLY && figure.kind.role !== Role.DIRECTOR)
        player.attack(figure.marker.id);
    } else if (door) {
      const open = !scene.look?.doors.find(({ id }) => id === door)?.open;
      control.order((admin, zone) => admin.setDoor({ zone, door, open }));
    } else if (isPlaying) {
      if (position) player.move((client) => client.moveTo(position));
    } else {
      scene.select(0n);
    }
  };
}
