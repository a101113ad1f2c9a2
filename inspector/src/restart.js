// A zone that starts again gives everyone a new id, so the selection is carried over by what lasts.

/** @import * as pb from "./aggrod-client.js" */
/** @import { Scene } from "./scene.js" */
import { Role, distance } from "./aggrod-client.js";

/** So many of its type are asked for their spawn row, nearest first. */
const CANDIDATES_MAX = 16;

/**
 * @typedef {object} Trace
 * @property {pb.MarkerKind} kind
 * @property {string} spawn Its row, or empty.
 * @property {pb.Point} offset Of its home from that row's centre, as the same save may have moved the row.
 * @property {boolean} isFollowed
 */

/** @type {(scene: Scene, spawn: string) => pb.Point} */
const centreOf = (scene, spawn) =>
  scene.description.spawns.find(({ id }) => id === spawn)?.centre ?? { x: 0, y: 0, z: 0 };

/**
 * Of whoever is selected.
 * @param {Scene} scene
 * @returns {Trace | undefined}
 */
export function traceOf(scene) {
  const [figure, spawn] = [scene.figures.get(scene.selected), scene.mind?.spawn ?? ""];
  if (!figure) return undefined;
  const [home, centre] = [scene.mind?.home ?? figure, centreOf(scene, spawn)];
  const offset = { x: home.x - centre.x, y: home.y - centre.y, z: home.z - centre.z };
  return { kind: figure.kind, spawn, offset, isFollowed: scene.followed === scene.selected };
}

/**
 * The id of the player with the same name, or of the nearest monster from the same spawn row.
 * @param {Trace} trace
 * @param {Scene} scene
 * @param {pb.AdminCalls} admin
 */
export async function findAgain({ kind, spawn, offset }, scene, admin) {
  const alike = [...scene.figures.values()].filter((figure) => figure.kind.role === kind.role);
  if (kind.role === Role.PLAYER) return alike.find((figure) => figure.kind.name === kind.name)?.marker.id;
  const row = scene.description.spawns.find(({ id }) => id === spawn);
  if (!row) return undefined;
  const centre = centreOf(scene, spawn);
  const home = { x: centre.x + offset.x, y: centre.y + offset.y, z: centre.z + offset.z };
  const candidates = alike.filter((figure) => [kind.id, row.monster].includes(figure.kind.id));
  for (const { marker } of candidates.sort((a, b) => distance(a, home) - distance(b, home)).slice(0, CANDIDATES_MAX)) {
    const { monsters } = await admin.explainMonsters({ zone: scene.zone, query: `${marker.id}` });
    if (monsters[0]?.spawn === spawn) return marker.id;
  }
  return undefined;
}

/**
 * @param {boolean} hasNewContent
 * @param {Trace | undefined} trace
 * @param {boolean} isFound
 */
export function accountOf(hasNewContent, trace, isFound) {
  const cause = hasNewContent ? "The map has changed, so the zone has started again." : "The zone has started again.";
  if (!trace) return cause;
  if (!isFound) return `${cause} ${trace.kind.name} is no longer there.`;
  return `${cause} ${trace.kind.name}${trace.spawn && ` of the spawn row ${trace.spawn}`} is selected again.`;
}
