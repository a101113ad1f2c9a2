import type { SocketClass } from "./socket.js";

/** A function is asked before each connection and each map, so it can give a fresh one. */
export type Token = string | (() => string | Promise<string>);

const TRANSPORTS = ["grpc-web", "websocket", "websocket-json"] as const;
/** The server sends a frame at least each second, and one may be late. */
const SILENCE_MS_MIN = 2000;

export interface Options {
  /** Of any node, such as "https://game.example.com:50051". */
  address: string;
  token?: Token;
  /** A token decides these three. */
  player?: string;
  playerClass?: string;
  zone?: string;
  transport?: (typeof TRANSPORTS)[number];
  /** For a Node that has none of its own, such as the class of the package `ws`. */
  WebSocket?: SocketClass;
  withThreat?: boolean;
  withMap?: boolean;
  /** Also fetch the triangles of a mesh that block sight. */
  withSolid?: boolean;
  /** Call no address but the one given. */
  stay?: boolean;
  /** A node that sends nothing for this long is left. */
  silenceMs?: number;
  /** The client ends if it has not got in for this long. */
  patienceMs?: number;
  /** How far behind the server `positionOf` shows others. */
  delayMs?: number;
}

export type Settings = Options & Required<Pick<Options, "transport" | "silenceMs" | "patienceMs" | "delayMs">>;

/** Fills in the defaults, and throws for what cannot work. */
export function settingsOf(options: Options): Settings {
  const { transport = "grpc-web", silenceMs = 5000, patienceMs = 60_000, delayMs = 150, withMap = true } = options;
  if (!TRANSPORTS.includes(transport)) throw new TypeError(`the transport must be one of ${TRANSPORTS.join(", ")}`);
  if (transport !== "grpc-web" && !options.WebSocket && typeof WebSocket === "undefined") {
    throw new TypeError("there is no WebSocket here, so pass the class of the package `ws` as the option `WebSocket`");
  }
  if (!(silenceMs >= SILENCE_MS_MIN)) throw new RangeError(`silenceMs must be ${SILENCE_MS_MIN} or more`);
  if (!(patienceMs >= 0)) throw new RangeError("patienceMs must be 0 or more");
  if (!(delayMs >= 0 && delayMs <= 1000)) throw new RangeError("delayMs must be from 0 to 1000");
  for (const name of ["player", "playerClass", "zone"] as const) {
    if (typeof (options[name] ?? "") !== "string") throw new TypeError(`${name} must be a string`);
  }
  if (!["string", "function"].includes(typeof (options.token ?? ""))) {
    throw new TypeError("the token must be a string, or a function that gives one");
  }
  return { ...options, transport, silenceMs, patienceMs, delayMs, withMap };
}
