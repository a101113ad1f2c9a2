// Puts together the timeline under the map.

/** @import { Rewind } from "./rewind.js" */
import { Axis } from "./axis.js";
import { setUpJumps } from "./blow.js";
import { Lanes } from "./lanes.js";
import { setUpRuler } from "./ruler.js";
import { Stretch } from "./scenario.js";
import { setUpStrip } from "./strip.js";
import { setUpTransport } from "./transport.js";

/** @param {Rewind} rewind */
export function setUpTimeline(rewind) {
  const axis = new Axis();
  // It comes first, as it shows the timeline, which the others measure.
  setUpStrip(rewind);
  setUpTransport(rewind);
  setUpRuler(rewind, axis);
  setUpJumps(rewind, new Lanes(rewind, axis));
  new Stretch(rewind, axis);
}
