import { type MessageInitShape, create, fromBinary, fromJsonString, toBinary, toJsonString } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";

import type { GetMapResponse } from "../gen/aggrod/v1/map_pb.js";
import type { Frame, GetMonsterResponse, Intent, JoinRequest } from "../gen/aggrod/v1/player_pb.js";
import {
  type CallStatus,
  SocketRequestSchema,
  type SocketResponse,
  SocketResponseSchema,
} from "../gen/aggrod/v1/socket_pb.js";
import { ADDRESS_KEY, type Link } from "./link.js";
import { MAP_PARTS_MAX, joinParts } from "./map.js";

const CALLS_MAX = 64;
const UNSENT_BYTES_MAX = 1 << 20;

/** What a browser's WebSocket and that of the package `ws` have in common. */
interface Socket {
  binaryType: string;
  readonly bufferedAmount: number;
  send(data: string | Uint8Array<ArrayBuffer>): void;
  close(): void;
  /** Only in `ws`, whose `close` keeps a process alive while it waits for a frozen peer. */
  terminate?(): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

export type SocketClass = new (url: string) => Socket;

type Request = MessageInitShape<typeof SocketRequestSchema>;
type Answer = SocketResponse["answer"];
type Call = { answers: Answer[]; resolve: (answers: Answer[]) => void; reject: (error: ConnectError) => void };

function errorOf({ code, message, address }: CallStatus): ConnectError {
  return new ConnectError(message, code, address ? { [ADDRESS_KEY]: address } : {});
}

const misfit = (): ConnectError => new ConnectError("the answer does not fit the call", Code.Internal);

export class SocketLink implements Link {
  readonly #socket: Socket;
  readonly #isJson: boolean;
  readonly #opened: Promise<void>;
  /** By id. Play has 0. */
  readonly #calls = new Map<number, Call>();
  #lastId = 0;
  #token: string;
  #onFrame?: (frame: Frame) => void;
  #ending?: ConnectError;

  constructor(Class: SocketClass, address: string, token: string, isJson: boolean, signal: AbortSignal) {
    const socket = new Class(`${address.replace(/^http/, "ws")}/ws`);
    [this.#socket, this.#token, this.#isJson, socket.binaryType] = [socket, token, isJson, "arraybuffer"];
    socket.addEventListener("message", ({ data }) => this.#receive(data));
    signal.addEventListener("abort", () => this.#end(ConnectError.from(signal.reason, Code.Canceled)));
    this.#opened = new Promise((resolve) => {
      socket.addEventListener("open", () => resolve());
      for (const type of ["close", "error"] as const) {
        socket.addEventListener(type, () => {
          this.#end(new ConnectError("the WebSocket has closed", Code.Unavailable));
          resolve();
        });
      }
    });
  }

  async listNodes(): Promise<string[]> {
    const [answer] = await this.#call({ callId: ++this.#lastId, call: { case: "listZones", value: {} } });
    if (answer?.case !== "listZones") throw misfit();
    return answer.value.nodes;
  }

  async play(join: JoinRequest, onFrame: (frame: Frame) => void): Promise<void> {
    this.#onFrame = onFrame;
    await this.#call({ call: { case: "play", value: { join } } });
  }

  async send(_session: string, intents: Intent[], ackTick: bigint): Promise<void> {
    this.#write({ call: { case: "play", value: { intents, ackTick } } });
  }

  async getMap(zone: string, withSolid: boolean, token: string): Promise<GetMapResponse> {
    this.#token = token;
    const call = { case: "streamMap", value: { zone, withSolid } } as const;
    const answers = await this.#call({ callId: ++this.#lastId, call });
    return joinParts(answers.flatMap((answer) => (answer.case === "streamMap" ? [answer.value] : [])));
  }

  async getMonster(session: string, entityId: bigint): Promise<GetMonsterResponse> {
    const call = { case: "getMonster", value: { session, entityId } } as const;
    const [answer] = await this.#call({ callId: ++this.#lastId, call });
    if (answer?.case !== "getMonster") throw misfit();
    return answer.value;
  }

  async #call(request: Request): Promise<Answer[]> {
    await this.#opened;
    if (this.#ending) throw this.#ending;
    if (this.#calls.size >= CALLS_MAX) throw new ConnectError("too many calls are under way", Code.ResourceExhausted);
    return new Promise((resolve, reject) => {
      this.#calls.set(request.callId ?? 0, { answers: [], resolve, reject });
      this.#write(request);
    });
  }

  #write(request: Request): void {
    if (this.#ending) return;
    if (this.#socket.bufferedAmount > UNSENT_BYTES_MAX) {
      return this.#end(new ConnectError("the server reads nothing", Code.Unavailable));
    }
    const message = create(SocketRequestSchema, request);
    // It holds until another is sent.
    [message.token, this.#token] = [this.#token, ""];
    this.#socket.send((this.#isJson ? toJsonString : toBinary)(SocketRequestSchema, message));
  }

  #receive(data: unknown): void {
    if (this.#ending) return;
    try {
      this.#route(
        typeof data === "string"
          ? fromJsonString(SocketResponseSchema, data, { ignoreUnknownFields: true })
          : fromBinary(SocketResponseSchema, new Uint8Array(data as ArrayBuffer)),
      );
    } catch (thrown) {
      this.#end(ConnectError.from(thrown, Code.Internal));
    }
  }

  #route({ callId, answer }: SocketResponse): void {
    if (answer.case === "frame") return this.#onFrame?.(answer.value);
    if (answer.case === "status" && answer.value.code && !callId) return this.#end(errorOf(answer.value));
    const call = this.#calls.get(callId);
    if (!call || !answer.case) return;
    if (call.answers.push(answer) > MAP_PARTS_MAX) throw new ConnectError("the map is too large", Code.OutOfRange);
    if (answer.case === "streamMap") return;
    this.#calls.delete(callId);
    if (answer.case === "status" && answer.value.code) call.reject(errorOf(answer.value));
    else call.resolve(call.answers);
  }

  #end(error: ConnectError): void {
    if (this.#ending) return;
    this.#ending = error;
    this.#calls.forEach(({ reject }) => reject(error));
    this.#calls.clear();
    if (this.#socket.terminate) this.#socket.terminate();
    else this.#socket.close();
  }
}
