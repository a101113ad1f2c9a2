import { type MessageInitShape, create, toBinary } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";

import type { Entity } from "../gen/aggrod/v1/entity_pb.js";
import type { Event } from "../gen/aggrod/v1/event_pb.js";
import type { GetMapResponse } from "../gen/aggrod/v1/map_pb.js";
import {
  type Frame,
  type GetMonsterResponse,
  IntentSchema,
  Refusal,
  type Snapshot,
} from "../gen/aggrod/v1/player_pb.js";
import { checkedId, checkedPoint, checkedText } from "./checks.js";
import { Connection } from "./connection.js";
import { Emitter } from "./emitter.js";
import type { Point } from "./geometry.js";
import { Intents, type Result, refused } from "./intents.js";
import type { Link } from "./link.js";
import { type Options, type Settings, settingsOf } from "./options.js";
import { Prediction, type Way } from "./prediction.js";
import { Steering } from "./steering.js";
import { Ticker } from "./ticker.js";
import { textOf } from "./token.js";
import { World } from "./world.js";

const MAP_RETRY_MS = 3000;
const STILL = { x: 0, z: 0 };
/** The kinds of event that the protocol has outside its `kind`. */
const LONE_KINDS = ["turned", "resource", "word"] as const;

type Details = { [Kind in Extract<Event["kind"], { case: string }> as Kind["case"]]: Kind["value"] } & {
  [Name in (typeof LONE_KINDS)[number]]: NonNullable<Event[Name]>;
};

export type Events = { [Name in keyof Details]: [detail: Details[Name], subject: Entity, event: Event] } & {
  /** The world starts afresh: on joining, on joining again, and with each new life. */
  snapshot: [snapshot: Snapshot];
  /** After the frame's events. */
  frame: [frame: Frame];
  map: [map: GetMapResponse];
  /** Play goes on, and the map is asked for again. */
  mapError: [error: ConnectError];
  redirect: [address: string];
  /** A stream or a try has failed, and there will be another. */
  retry: [error: ConnectError];
  /** For good. There is no error after `leave` or `close`. */
  end: [error: ConnectError | undefined];
};

/** One player. */
export class Client extends Emitter<Events> {
  readonly world = new World();
  /** That of the world's epoch, once it has come. */
  map?: GetMapResponse;
  readonly #settings: Settings;
  readonly #connection: Connection;
  readonly #ticker = new Ticker();
  readonly #prediction = new Prediction(this.world);
  readonly #steering = new Steering(
    (x, z, isChange) => this.#act({ steer: { x, z } }, isChange ? { x, z } : undefined),
    () => this.world.pace.speed,
  );
  /** From a stream's snapshot to its end. */
  #stream?: { link: Link; intents: Intents };
  #mapDueAt = 0;
  #ended?: Promise<ConnectError | undefined>;
  #isLeaving = false;
  #isOver = false;

  constructor(options: Options) {
    super();
    this.#settings = settingsOf(options);
    this.#connection = new Connection(this.#settings, {
      onFrame: (frame, link) => this.#take(frame, link),
      onLoss: () => this.#lose(),
      onRedirect: (address) => this.emit("redirect", address),
      onRetry: (error) => this.emit("retry", error),
    });
  }

  get isConnected(): boolean {
    return this.#stream !== undefined;
  }

  /** Of the node that it plays on, or tries. */
  get address(): string {
    return this.#connection.nodes.current;
  }

  /** The tick that is to be drawn now, with its fraction. */
  get drawTick(): number {
    return this.#ticker.drawnAt(performance.now(), this.#settings.delayMs);
  }

  /** Where to draw someone now. The player is predicted, and the others are at `drawTick`. */
  positionOf(id: bigint): Point | undefined {
    if (checkedId(id) !== this.world.snapshot?.entityId) return this.world.positionAt(id, this.drawTick);
    const now = performance.now();
    return this.#prediction.positionAt(this.#ticker.tickAt(now), now);
  }

  /** Resolves once the player is in the world, and fails if the client ends before that. */
  async connect(): Promise<void> {
    if (this.#ended) throw new Error("a client connects only once, so make another");
    const joined = this.next("snapshot");
    this.#ended = this.#run();
    const outcome = await Promise.race([joined, this.#ended]);
    if (!outcome) throw new ConnectError("the client has closed", Code.Canceled);
    if (outcome instanceof ConnectError) throw outcome;
  }

  /** Drops the stream and joins again, as for a change of network. */
  reconnect(): void {
    this.#connection.drop(new ConnectError("the game has asked to reconnect", Code.Canceled));
  }

  /** Leaves the zone with no grace time, and ends. */
  async leave(): Promise<void> {
    this.#steering.release();
    if (!this.#stream) this.close();
    else if (!this.#isLeaving) this.#stream.intents.add(create(IntentSchema, { action: { case: "leave", value: {} } }));
    this.#isLeaving = true;
    await this.#ended;
  }

  /** Ends at once. The player stays in the zone for the server's grace time. */
  close(): void {
    this.#connection.close();
  }

  moveTo(destination: Point, findPath = true): Promise<Result> {
    const to = checkedPoint(destination);
    this.#steering.release();
    return this.#act({ action: { case: "moveTo", value: { destination: to, findPath } } }, { to });
  }

  /** Walks that way until it is told another. A length of 1 is full speed, and 0 stops. Call it as often as you like. */
  steer(x: number, z: number): Promise<Result> {
    checkedPoint({ x, y: 0, z });
    return this.#isOver ? Promise.resolve(refused(Refusal.TRY_AGAIN)) : this.#steering.hold(x, z);
  }

  stop(): Promise<Result> {
    this.#steering.release();
    return this.#act({ action: { case: "stop", value: {} } }, STILL);
  }

  sit(): Promise<Result> {
    this.#steering.release();
    return this.#act({ action: { case: "sit", value: {} } }, STILL);
  }

  attack(target: bigint): Promise<Result> {
    return this.#act({ action: { case: "attack", value: { targetId: checkedId(target) } } });
  }

  /** With no target, on the player. */
  useSkill(skill: string, target = 0n): Promise<Result> {
    return this.#act({
      action: { case: "useSkill", value: { skill: checkedText(skill), targetId: checkedId(target) } },
    });
  }

  useDoor(door: string, open: boolean): Promise<Result> {
    return this.#act({ action: { case: "useDoor", value: { door: checkedText(door), open } } });
  }

  /** Talks to a monster, or shows it an emote. */
  interact(target: bigint, emote = ""): Promise<Result> {
    return this.#act({ interact: { targetId: checkedId(target), emote: checkedText(emote) } });
  }

  recruit(target: bigint): Promise<Result> {
    return this.#act({ action: { case: "recruit", value: { targetId: checkedId(target) } } });
  }

  dismiss(target: bigint): Promise<Result> {
    return this.#act({ action: { case: "dismiss", value: { targetId: checkedId(target) } } });
  }

  /** A monster in view, with its aggro list. */
  async getMonster(id: bigint): Promise<GetMonsterResponse> {
    if (!this.#stream) throw new ConnectError("the client is not connected", Code.Unavailable);
    return this.#stream.link.getMonster(this.world.snapshot?.session ?? "", checkedId(id));
  }

  async #run(): Promise<ConnectError | undefined> {
    const error = await this.#connection.run().then(
      () => undefined,
      (thrown: unknown) => ConnectError.from(thrown),
    );
    this.#isOver = true;
    this.#steering.release();
    this.emit("end", error);
    return error;
  }

  #act(init: MessageInitShape<typeof IntentSchema>, way?: Way): Promise<Result> {
    const intent = create(IntentSchema, init);
    intent.actorId = this.world.snapshot?.entityId ?? 0n;
    // A wrong type must throw here, and not where it would end the stream.
    toBinary(IntentSchema, intent);
    const stream = this.#stream;
    if (!stream) return Promise.resolve(refused(Refusal.TRY_AGAIN));
    const onResult = way && this.#prediction.add(way, this.#ticker.tickAt(performance.now()));
    return new Promise((resolve) =>
      stream.intents.add(intent, (result) => {
        onResult?.(result);
        resolve(result);
      }),
    );
  }

  #take(frame: Frame, link: Link): void {
    const [{ world }, now] = [this, performance.now()];
    if (frame.snapshot) this.#stream ??= this.#open(link);
    if (!this.#stream) return;
    const [shown, { epoch, pace }] = [this.#prediction.positionAt(this.#ticker.tickAt(now), now), world];
    const subjects = world.apply(frame);
    if (world.epoch !== epoch) [this.map, this.#mapDueAt] = [undefined, 0];
    if (world.epoch !== epoch || world.pace.speed !== pace.speed) this.#prediction.forget();
    this.#ticker.take(Number(frame.tick), world.snapshot?.tickRate ?? 0, world.pace.paused ? 0 : world.pace.speed, now);
    this.#stream.intents.take(frame);
    const hasTeleported = frame.events.some(
      ({ entityId, kind }) => kind.case === "stopped" && kind.value.teleported && entityId === world.me?.id,
    );
    this.#prediction.easeFrom(hasTeleported ? undefined : shown, this.#ticker.tickAt(now), now);
    if (this.#settings.withMap && !this.map && now >= this.#mapDueAt) void this.#fetchMap(link);

    if (frame.snapshot) this.emit("snapshot", frame.snapshot);
    frame.events.forEach((event, at) => this.#tell(event, subjects[at]));
    this.emit("frame", frame);
  }

  #tell(event: Event, subject: Entity | undefined): void {
    const name = event.kind.case ?? LONE_KINDS.find((name) => event[name]);
    const detail = event.kind.value ?? LONE_KINDS.map((name) => event[name]).find(Boolean);
    // The compiler cannot see that the name and the detail belong together.
    if (name && subject) this.emit(name, ...([detail, subject, event] as Events[typeof name]));
  }

  #open(link: Link): { link: Link; intents: Intents } {
    this.#mapDueAt = 0;
    const intents = new Intents((batch, ackTick) =>
      link.send(this.world.snapshot?.session ?? "", batch, ackTick).catch((thrown: unknown) => {
        if (this.#stream?.link === link) this.#connection.drop(ConnectError.from(thrown));
      }),
    );
    return { link, intents };
  }

  #lose(): void {
    this.#stream?.intents.end();
    this.#stream = undefined;
    if (this.#isLeaving) this.close();
  }

  async #fetchMap(link: Link): Promise<void> {
    const [{ epoch, snapshot }, { withSolid = false, token }] = [this.world, this.#settings];
    const isWanted = (): boolean => link === this.#stream?.link && epoch === this.world.epoch;
    this.#mapDueAt = Infinity;
    try {
      const map = await link.getMap(snapshot?.zone ?? "", withSolid, await textOf(token));
      if (isWanted()) this.emit("map", (this.map = map));
    } catch (thrown) {
      if (!isWanted()) return;
      this.#mapDueAt = performance.now() + MAP_RETRY_MS;
      this.emit("mapError", ConnectError.from(thrown));
    }
  }
}
