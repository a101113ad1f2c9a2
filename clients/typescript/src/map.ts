import { Code, ConnectError } from "@connectrpc/connect";

import type { GetMapResponse, StreamMapResponse } from "../gen/aggrod/v1/map_pb.js";
import type { PlayerCalls } from "./grpc-web.js";

/** A part holds up to 1 MiB. */
export const MAP_PARTS_MAX = 1024;

export function joinParts([first, ...rest]: StreamMapResponse[]): GetMapResponse {
  const map = first?.part;
  if (!map) throw new ConnectError("the server has sent no map", Code.DataLoss);
  const levels = [map.level, ...rest.flatMap(({ part }) => part?.level ?? [])];
  if (map.level.case === "grid") {
    const pieces = levels.flatMap((level) => (level.case === "grid" ? [level.value.cells] : []));
    const cells = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
      cells.set(piece, at);
      at += piece.length;
    }
    map.level.value.cells = cells;
  } else if (map.level.case === "mesh") {
    const meshes = levels.flatMap((level) => (level.case === "mesh" ? [level.value] : []));
    map.level.value.floor = meshes.flatMap(({ floor }) => floor);
    map.level.value.solid = meshes.flatMap(({ solid }) => solid);
  }
  return map;
}

/** A zone's whole map, of any size, without joining it. */
export async function fetchMap(
  service: PlayerCalls,
  request: { zone: string; withSolid?: boolean },
  options?: { signal?: AbortSignal; timeoutMs?: number },
): Promise<GetMapResponse> {
  const parts: StreamMapResponse[] = [];
  for await (const part of service.streamMap(request, options)) {
    if (parts.push(part) > MAP_PARTS_MAX) throw new ConnectError("the map is too large", Code.OutOfRange);
  }
  return joinParts(parts);
}
