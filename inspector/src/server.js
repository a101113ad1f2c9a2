// The server that served this page, as its admin calls it.

import { Code, ConnectError, adminService, playerService, workbenchService } from "./aggrod-client.js";

/** A server that is frozen refuses nothing, so only time shows it. */
export const PATIENCE_MS = 5000;
/** Opening a large zone's timeline, or an edit that bakes a level, takes a while. */
const WORK_PATIENCE_MS = 35_000;

export class Server {
  /** Empty for a server with no key. */
  token = "";
  address = new URL(".", location.href).href;
  admin = adminService(this.address, () => this.token, PATIENCE_MS);
  players = playerService(this.address, () => this.token, PATIENCE_MS);
  workbench = workbenchService(this.address, () => this.token, WORK_PATIENCE_MS);
}

/**
 * Whether it is the server's own word, and not a broken connection.
 * @param {unknown} thrown
 */
export const isAnswer = (thrown) =>
  ![Code.Unknown, Code.Canceled, Code.DeadlineExceeded].includes(ConnectError.from(thrown).code);

/** @param {unknown} thrown */
export const messageOf = (thrown) =>
  isAnswer(thrown) ? ConnectError.from(thrown).rawMessage : "the server does not answer";
