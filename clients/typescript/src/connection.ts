// Keeps a stream open, on whichever node has the zone.

import { create } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";

import { type Frame, type JoinRequest, JoinRequestSchema } from "../gen/aggrod/v1/player_pb.js";
import { grpcWebLink } from "./grpc-web.js";
import { ADDRESS_KEY, type Link, mayPass } from "./link.js";
import { Nodes } from "./nodes.js";
import type { Settings } from "./options.js";
import { SocketLink } from "./socket.js";
import { textOf } from "./token.js";

const BACKOFF_MS = { least: 250, most: 4000 };
/** A stream that breaks sooner counts as another failure, so that joins stay within the server's limit. */
const STEADY_MS = 5000;
/** Silence is counted in beats. One long timer would blame the node when this program has stood still. */
const BEAT_MS = 250;

export interface Watcher {
  onFrame(frame: Frame, link: Link): void;
  /** The stream has ended, for whatever reason. */
  onLoss(): void;
  onRedirect(address: string): void;
  onRetry(error: ConnectError): void;
}

export class Connection {
  readonly nodes: Nodes;
  readonly #settings: Settings;
  readonly #watcher: Watcher;
  readonly #join: JoinRequest;
  /** Of the present try, or of the wait for the next. */
  #line = new AbortController();
  #isClosed = false;
  /** When the present try had its first frame. */
  #joinedAt?: number;

  constructor(settings: Settings, watcher: Watcher) {
    const { address, stay = false, zone, player, playerClass, withThreat } = settings;
    [this.nodes, this.#settings, this.#watcher] = [new Nodes(address, stay), settings, watcher];
    this.#join = create(JoinRequestSchema, { zone, player, playerClass, withThreat: Boolean(withThreat) });
  }

  /** Until the player has left, or `close` is called. It throws what trying again would not mend. */
  async run(): Promise<void> {
    let [failures, failingSince] = [0, performance.now()];
    while (!this.#isClosed) {
      const error = await this.#try();
      if (!error || this.#isClosed) return;
      if (!mayPass(error)) throw error;
      const now = performance.now();
      if (this.#joinedAt !== undefined)
        [failingSince, failures] = [now, now - this.#joinedAt > STEADY_MS ? 0 : failures];
      if (now - failingSince >= this.#settings.patienceMs) {
        const message = `gave up on ${this.nodes.current}: ${error.rawMessage}`;
        throw new ConnectError(message, Code.Unavailable, undefined, undefined, error);
      }
      const isSentOn = this.nodes.follow(error.metadata.get(ADDRESS_KEY) ?? "");
      if (isSentOn) {
        this.#watcher.onRedirect(this.nodes.current);
      } else {
        this.nodes.moveOn();
        this.#watcher.onRetry(error);
      }
      // Only the first redirect is followed at once: while a zone moves, two nodes may each name the other.
      if (failures > 0 || !isSentOn) await this.#wait(Math.min(BACKOFF_MS.least * 2 ** failures, BACKOFF_MS.most));
      failures++;
    }
  }

  /** Ends the present try as if the server had given this error. */
  drop(error: ConnectError): void {
    this.#line.abort(error);
  }

  close(): void {
    this.#isClosed = true;
    this.drop(new ConnectError("the client has closed", Code.Canceled));
  }

  /** Gives the error with which it has ended, if any. */
  async #try(): Promise<ConnectError | undefined> {
    const line = (this.#line = new AbortController());
    const { silenceMs } = this.#settings;
    let silentMs = 0;
    this.#joinedAt = undefined;
    const timer = setInterval(() => {
      silentMs += BEAT_MS;
      if (silentMs > silenceMs) line.abort(new ConnectError(`no word for ${silenceMs} ms`, Code.DeadlineExceeded));
    }, BEAT_MS);
    // The game's own function for tokens knows no signal.
    const dropped = new Promise((_, reject) => line.signal.addEventListener("abort", () => reject(line.signal.reason)));
    try {
      await Promise.race([dropped, this.#play(line.signal, () => (silentMs = 0))]);
      return undefined;
    } catch (thrown) {
      return ConnectError.from(thrown);
    } finally {
      clearInterval(timer);
      line.abort(new ConnectError("the stream has ended", Code.Unavailable));
      this.#watcher.onLoss();
    }
  }

  async #play(signal: AbortSignal, onSound: () => void): Promise<void> {
    const [{ transport, stay }, address] = [this.#settings, this.nodes.current];
    const token = await textOf(this.#settings.token);
    signal.throwIfAborted();
    onSound();
    const link =
      transport === "grpc-web"
        ? grpcWebLink(address, token, signal)
        : new SocketLink(this.#settings.WebSocket ?? WebSocket, address, token, transport === "websocket-json", signal);
    if (!stay) this.nodes.note(await link.listNodes());
    onSound();
    await link.play(this.#join, (frame) => {
      if (signal.aborted) return;
      onSound();
      this.#joinedAt ??= performance.now();
      // With no zone named, a later join might go to another.
      if (frame.snapshot) this.#join.zone = frame.snapshot.zone;
      this.#watcher.onFrame(frame, link);
    });
  }

  /** From half of that to all of it, so that the players of one node do not come back together. */
  async #wait(ms: number): Promise<void> {
    if (this.#isClosed) return;
    const { signal } = (this.#line = new AbortController());
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, (ms * (1 + Math.random())) / 2);
      signal.addEventListener("abort", () => {
        clearTimeout(timer);
        resolve();
      });
    });
  }
}
