import { type Client, createClient } from "@connectrpc/connect";

import { AdminService } from "../gen/aggrod/v1/admin_service_pb.js";
import { transportTo } from "./grpc-web.js";
import type { Token } from "./options.js";

export * from "../gen/aggrod/v1/admin_pb.js";
export * from "../gen/aggrod/v1/ledger_pb.js";
export * from "../gen/aggrod/v1/look_pb.js";
export * from "../gen/aggrod/v1/mind_pb.js";

export type AdminCalls = Client<typeof AdminService>;

/** The admin service of one node, over gRPC-Web. */
export function adminService(address: string, token?: Token, timeoutMs?: number): AdminCalls {
  return createClient(AdminService, transportTo(address, token, timeoutMs));
}
