export { Code, ConnectError } from "@connectrpc/connect";

export * from "../gen/aggrod/v1/decision_pb.js";
export * from "../gen/aggrod/v1/entity_pb.js";
export * from "../gen/aggrod/v1/event_pb.js";
export * from "../gen/aggrod/v1/map_pb.js";
export * from "../gen/aggrod/v1/player_pb.js";
export { Client, type Events } from "./client.js";
export { type Point, distance } from "./geometry.js";
export type { Result } from "./intents.js";
export { type PlayerCalls, playerService } from "./grpc-web.js";
export { fetchMap } from "./map.js";
export { nameOf } from "./names.js";
export type { Options, Token } from "./options.js";
export { World } from "./world.js";
