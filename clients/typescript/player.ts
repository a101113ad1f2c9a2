// Hunts one monster, and drops its stream once on the way.

import { Client, type Entity, Refusal, Relation, distance } from "aggrod-client";

const address = process.argv[2] ?? "http://127.0.0.1:50051";
const client = new Client({ address, token: process.env.AGGROD_TOKEN, player: "Ada", playerClass: "hunter" });
const { world } = client;
let [hasDropped, hasKilled, hasClearShot] = [false, false, true];

client.on("redirect", (address) => console.log(`Sent to ${address}.`));
client.on("retry", (error) => console.log(`Trying again: ${error.rawMessage}`));
client.on("snapshot", ({ zone, entityId }) => console.log(`In ${zone} as ${entityId}.`));
client.on("decision", ({ kind }, { name }) => kind.case !== "wait" && console.log(`${name}: ${kind.case}`));
client.on("died", ({ creditId }, { name }) => {
  console.log(`${name} dies.`);
  hasKilled ||= creditId === world.me?.id;
});
client.on("end", (error) => {
  if (error) throw error;
});

async function hunt(me: Entity): Promise<void> {
  const away = ({ position }: Entity): number => (me.position && position ? distance(me.position, position) : Infinity);
  const game = [...world.entities.values()].filter(({ relation, hp }) => relation !== Relation.ALLY && hp > 0);
  const prey = game.sort((a, b) => away(a) - away(b)).at(0);
  if (!prey?.position) return;
  const canShoot = hasClearShot && away(prey) <= (world.snapshot?.attack?.range ?? 0);
  const { refusal } = await (canShoot ? client.attack(prey.id) : client.moveTo(prey.position));
  hasClearShot = refusal !== Refusal.NO_SIGHT_LINE && refusal !== Refusal.IN_SAFE_AREA;
}

await client.connect();
while (!hasKilled) {
  if (!hasDropped && world.me?.stance?.inCombat) {
    console.log("Dropping the stream in the middle of the fight.");
    hasDropped = true;
    client.reconnect();
  }
  await Promise.all([world.me && hunt(world.me), client.next("frame")]);
}
await client.leave();
console.log("The hunt is over.");
