// Calls over gRPC-Web, to the server that served this page.

/** @import { Calls } from "./protocol.js" */
import { decode, encode } from "./codec.js";

export const Code = { NOT_FOUND: 5, PERMISSION_DENIED: 7, UNAVAILABLE: 14, UNAUTHENTICATED: 16 };

const HEADER_BYTES = 5;
const TRAILERS_FLAG = 128;
/** A server that is frozen refuses nothing, so only time shows it. */
const PATIENCE_MS = 5000;

export class CallError extends Error {
  /**
   * @param {number} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Whatever is not the server's own word counts as a broken connection.
 * @param {unknown} error
 */
export function asCallError(error) {
  return error instanceof CallError ? error : new CallError(Code.UNAVAILABLE, "the server does not answer");
}

/**
 * @param {string | null | undefined} code
 * @param {string | null | undefined} message
 */
function checkStatus(code, message) {
  if (code && code !== "0") throw new CallError(Number(code), decodeURIComponent(message ?? ""));
}

/** @param {ReadableStream<Uint8Array>} body */
async function* framesOf(body) {
  const reader = body.getReader();
  let chunk = /** @type {Uint8Array} */ (new Uint8Array());
  /** @param {number} length */
  const read = async (length) => {
    const bytes = new Uint8Array(length);
    for (let filled = 0; filled < length;) {
      if (!chunk.length) {
        const { value } = await reader.read();
        if (!value) throw new CallError(Code.UNAVAILABLE, "the connection has ended");
        chunk = value;
      }
      const part = chunk.subarray(0, length - filled);
      bytes.set(part, filled);
      [filled, chunk] = [filled + part.length, chunk.subarray(part.length)];
    }
    return bytes;
  };
  for (;;) {
    const header = await read(HEADER_BYTES);
    const bytes = await read(new DataView(header.buffer).getUint32(1));
    if (header[0] & TRAILERS_FLAG) {
      const trailers = new TextDecoder().decode(bytes);
      checkStatus(/^grpc-status: ?(\d+)/m.exec(trailers)?.[1], /^grpc-message: ?(.*)/m.exec(trailers)?.[1]);
      // A response that is left unread would cost its connection.
      await reader.read();
      return;
    }
    yield bytes;
  }
}

export class Client {
  /** @param {string} token Empty for a server with no key. */
  constructor(token) {
    this.token = token;
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Partial<Calls[Name][0]>} request
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Calls[Name][1]>}
   */
  async *stream(name, request, signal) {
    const method = name.split("/")[1];
    const message = encode(`${method}Request`, request);
    const body = new Uint8Array(HEADER_BYTES + message.length);
    new DataView(body.buffer).setUint32(1, message.length);
    body.set(message, HEADER_BYTES);
    const headers = new Headers({ "content-type": "application/grpc-web+proto" });
    if (this.token) headers.set("authorization", `Bearer ${this.token}`);
    const response = await fetch(`aggrod.v1.${name}`, { method: "POST", headers, body, signal });
    if (!response.ok || !response.body)
      throw new CallError(Code.UNAVAILABLE, `the server answers HTTP ${response.status}`);
    checkStatus(response.headers.get("grpc-status"), response.headers.get("grpc-message"));
    for await (const bytes of framesOf(response.body)) {
      yield /** @type {Calls[Name][1]} */ (decode(`${method}Response`, bytes));
    }
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Partial<Calls[Name][0]>} request
   * @returns {Promise<Calls[Name][1]>}
   */
  async call(name, request, patienceMs = PATIENCE_MS) {
    let answer;
    for await (answer of this.stream(name, request, AbortSignal.timeout(patienceMs)));
    if (!answer) throw new CallError(Code.UNAVAILABLE, "the server gave no answer");
    return answer;
  }
}
