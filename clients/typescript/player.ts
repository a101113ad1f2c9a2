// A player over gRPC-Web on HTTP/1.1, as a browser would be. It hunts one monster, and drops its stream once on the way.

import type { MessageInitShape } from "@bufbuild/protobuf";
import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";

import { type Entity, Relation } from "./gen/aggrod/v1/entity_pb.js";
import type { Event } from "./gen/aggrod/v1/event_pb.js";
import { type Frame, type IntentSchema, Refusal, type Snapshot } from "./gen/aggrod/v1/player_pb.js";
import { PlayerService } from "./gen/aggrod/v1/player_service_pb.js";

type Point = { x: number; y: number; z: number };
type Action = MessageInitShape<typeof IntentSchema>["action"];

// A broken connection is `Unknown`, and a stream that a proxy cuts may be any of these.
const RETRY_ON = [Code.Unavailable, Code.Canceled, Code.DeadlineExceeded, Code.Internal, Code.Unknown, Code.DataLoss];

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

/** What is in view, rebuilt from frames. */
class World {
  snapshot?: Snapshot;
  tick = 0n;
  entities = new Map<bigint, Entity>();

  apply(frame: Frame): void {
    if (frame.snapshot) [this.snapshot, this.entities] = [frame.snapshot, new Map()];
    this.tick = frame.tick;
    for (const { entityId, kind } of frame.events) {
      const entity = this.entities.get(entityId);
      if (kind.case === "appeared") this.entities.set(entityId, kind.value);
      else if (kind.case === "removed" || !entity) this.entities.delete(entityId);
      else if (kind.case === "moved") entity.route = kind.value;
      else if (kind.case === "stopped") [entity.position, entity.route] = [kind.value.position, undefined];
      else if (kind.case === "stance") entity.stance = kind.value;
      else if (kind.case === "hit" || kind.case === "healed") entity.hp = kind.value.hp;
    }
  }

  positionOf({ route, position }: Entity): Point {
    if (!route) return position ?? { x: 0, y: 0, z: 0 };
    let left = (route.speed * Number(this.tick - route.startTick)) / (this.snapshot?.tickRate ?? 1);
    let from = route.points[0];
    for (const to of route.points.slice(1)) {
      const length = distance(from, to);
      const along = (axis: keyof Point): number => from[axis] + ((to[axis] - from[axis]) * left) / length;
      if (left < length) return { x: along("x"), y: along("y"), z: along("z") };
      [left, from] = [left - length, to];
    }
    return from;
  }
}

function hunt(world: World, snapshot: Snapshot, hasClearShot: boolean): Action {
  const me = world.entities.get(snapshot.entityId);
  if (!me) return undefined;
  const away = (other: Entity): number => distance(world.positionOf(me), world.positionOf(other));
  const game = [...world.entities.values()].filter((other) => other.relation !== Relation.ALLY && other.hp > 0);
  const prey = game.sort((a, b) => away(a) - away(b)).at(0);
  if (!prey) return undefined;
  if (hasClearShot && away(prey) <= (snapshot.attack?.range ?? 0))
    return { case: "attack", value: { targetId: prey.id } };
  const { x, y, z } = world.positionOf(prey);
  return { case: "moveTo", value: { destination: { x, y, z }, findPath: true } };
}

function narrate(world: World, { entityId, kind }: Event): void {
  const name = world.entities.get(entityId)?.name;
  if (kind.case === "decision" && kind.value.kind.case !== "wait") console.log(`${name}: ${kind.value.kind.case}`);
  if (kind.case === "died") console.log(`${name} dies.`);
}

let address = process.argv[2] ?? "http://127.0.0.1:50051";
// `URL` throws on what is no address, which would otherwise be tried for ever.
address = new URL(address.includes("://") ? address : `http://${address}`).origin;
const nodes = new Set([address]);
const headers = { authorization: `Bearer ${process.env.AGGROD_TOKEN}` };
const world = new World();
let [sequence, hasDropped, hasKilled] = [0, false, false];

while (!hasKilled) {
  const client = createClient(PlayerService, createGrpcWebTransport({ baseUrl: address }));
  const line = new AbortController();
  try {
    // When a node of a cluster stops, only the others can say where its zones have gone.
    (await client.listZones({}, { headers, timeoutMs: 5000 })).nodes.forEach((node) => nodes.add(node));
    for await (const { frame } of client.join(
      { player: "Ada", playerClass: "hunter" },
      { headers, signal: line.signal },
    )) {
      if (!frame) continue;
      world.apply(frame);
      const { snapshot } = world;
      if (!snapshot) continue;
      if (frame.snapshot) console.log(`In ${snapshot.zone} as ${snapshot.entityId}.`);
      frame.events.forEach((event) => narrate(world, event));
      hasKilled ||= frame.events.some(({ kind }) => kind.case === "died" && kind.value.creditId === snapshot.entityId);
      const hasClearShot = frame.results.every(
        ({ refusal }) => ![Refusal.NO_SIGHT_LINE, Refusal.IN_SAFE_AREA].includes(refusal),
      );
      const action: Action = hasKilled ? { case: "leave", value: {} } : hunt(world, snapshot, hasClearShot);
      const intents = action ? [{ sequence: ++sequence, action }] : [];
      await client.send({ session: snapshot.session, intents, ackTick: frame.tick }, { headers }).catch((thrown) => {
        // The session has ended, and the stream is about to say why.
        if (ConnectError.from(thrown).code !== Code.NotFound) throw thrown;
      });
      if (!hasDropped && world.entities.get(snapshot.entityId)?.stance?.inCombat) {
        console.log("Dropping the stream in the middle of the fight.");
        hasDropped = true;
        line.abort();
      }
    }
  } catch (thrown) {
    if (!(thrown instanceof ConnectError) || !RETRY_ON.includes(thrown.code)) throw thrown;
    const sentTo = thrown.metadata.get("aggrod-address");
    console.log(sentTo ? `Sent to ${sentTo}.` : `Trying again: ${thrown.rawMessage}`);
    address = sentTo ?? [...nodes][Math.floor(Math.random() * nodes.size)];
    line.abort();
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}
console.log("The hunt is over.");
