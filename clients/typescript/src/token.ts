import { Code, ConnectError } from "@connectrpc/connect";

import type { Token } from "./options.js";

export async function textOf(token: Token = ""): Promise<string> {
  const text: unknown = typeof token === "function" ? await token() : token;
  // A header would refuse it in a way that looks like a broken connection, and that is tried again.
  if (typeof text !== "string" || /[^!-~]/.test(text.trim())) {
    throw new ConnectError("a token must be a string of ASCII with no spaces", Code.Unauthenticated);
  }
  return text.trim();
}
