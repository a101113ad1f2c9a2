import { type Client, createClient } from "@connectrpc/connect";

import { AdminService } from "../gen/aggrod/v1/admin_service_pb.js";
import { WorkbenchService } from "../gen/aggrod/v1/workbench_service_pb.js";
import { transportTo } from "./grpc-web.js";
import type { Token } from "./options.js";

export * from "../gen/aggrod/v1/admin_pb.js";
export * from "../gen/aggrod/v1/layout_pb.js";
export * from "../gen/aggrod/v1/ledger_pb.js";
export * from "../gen/aggrod/v1/look_pb.js";
export * from "../gen/aggrod/v1/mind_pb.js";
export * from "../gen/aggrod/v1/timeline_pb.js";

export type AdminCalls = Client<typeof AdminService>;
export type WorkbenchCalls = Client<typeof WorkbenchService>;

/** The admin service of one node, over gRPC-Web. */
export function adminService(address: string, token?: Token, timeoutMs?: number): AdminCalls {
  return createClient(AdminService, transportTo(address, token, timeoutMs));
}

/** The workbench service of one node, over gRPC-Web. */
export function workbenchService(address: string, token?: Token, timeoutMs?: number): WorkbenchCalls {
  return createClient(WorkbenchService, transportTo(address, token, timeoutMs));
}
