import { type Client, Code, ConnectError, type Transport, createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";

import { PlayerService } from "../gen/aggrod/v1/player_service_pb.js";
import type { Link } from "./link.js";
import { fetchMap } from "./map.js";
import { checkedAddress } from "./nodes.js";
import type { Token } from "./options.js";
import { textOf } from "./token.js";

/** A call can hang on a connection of its own while the stream goes on. */
const CALL_TIMEOUT_MS = 10_000;

export type PlayerCalls = Client<typeof PlayerService>;

export function transportTo(address: string, token?: Token, defaultTimeoutMs?: number): Transport {
  return createGrpcWebTransport({
    baseUrl: checkedAddress(address),
    defaultTimeoutMs,
    interceptors: [
      (next) => async (request) => {
        const text = await textOf(token);
        if (text) request.header.set("authorization", `Bearer ${text}`);
        return next(request);
      },
    ],
  });
}

/** The player service of one node, over gRPC-Web, for calls that need no joining. */
export function playerService(address: string, token?: Token, timeoutMs?: number): PlayerCalls {
  return createClient(PlayerService, transportTo(address, token, timeoutMs));
}

export function grpcWebLink(address: string, token: string, signal: AbortSignal): Link {
  const [service, brief] = [playerService(address, token), { signal, timeoutMs: CALL_TIMEOUT_MS }];
  return {
    listNodes: async () => (await service.listZones({}, brief)).nodes,
    async play(join, onFrame) {
      for await (const { frame } of service.join(join, { signal })) if (frame) onFrame(frame);
    },
    async send(session, intents, ackTick) {
      await service.send({ session, intents, ackTick }, brief).catch((thrown: unknown) => {
        // The session has ended, and the stream is about to say why.
        if (ConnectError.from(thrown).code !== Code.NotFound) throw thrown;
      });
    },
    getMap: (zone, withSolid, fresh) => fetchMap(playerService(address, fresh), { zone, withSolid }, { signal }),
    getMonster: (session, entityId) => service.getMonster({ session, entityId }, brief),
  };
}
