// One connection to one node, whatever carries it. It ends when its signal aborts, and every call fails with a ConnectError.

import { Code, type ConnectError } from "@connectrpc/connect";

import type { GetMapResponse } from "../gen/aggrod/v1/map_pb.js";
import type { Frame, GetMonsterResponse, Intent, JoinRequest } from "../gen/aggrod/v1/player_pb.js";

/** The metadata that names the node to call instead. */
export const ADDRESS_KEY = "aggrod-address";

export interface Link {
  listNodes(): Promise<string[]>;
  /** Resolves when the player has left. */
  play(join: JoinRequest, onFrame: (frame: Frame) => void): Promise<void>;
  /** Resolves when the next can be sent without overtaking this one. */
  send(session: string, intents: Intent[], ackTick: bigint): Promise<void>;
  getMap(zone: string, withSolid: boolean, token: string): Promise<GetMapResponse>;
  getMonster(session: string, entityId: bigint): Promise<GetMonsterResponse>;
}

/** A broken connection is `Unknown`, and a stream that a proxy cuts may be any of these. */
const PASSING = [Code.Unavailable, Code.Canceled, Code.DeadlineExceeded, Code.Internal, Code.Unknown, Code.DataLoss];

export const mayPass = (error: ConnectError): boolean => PASSING.includes(error.code);
