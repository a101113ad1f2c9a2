// A zone's rows as the server's files have them, and the edits that are on their way there.

/** @import * as pb from "../aggrod-client.js" */
/** @import { Server } from "../server.js" */
/** @import { Row } from "./rows.js" */
import { Code, ConnectError, LayoutAction } from "../aggrod-client.js";
import { isAnswer, messageOf } from "../server.js";
import { centreOf, changesOf, isLink, keyOf, kindOf, readRow, rounded } from "./rows.js";

/** @typedef {{tone: "done" | "paste" | "refused", text: string, toPaste?: string}} Outcome */
/** @typedef {{row: Row, isRemoval: boolean}} Edit */

/** The server keeps no more. */
const UNDOS_MAX = 100;
const CHANGED = "the files have changed meanwhile, so nothing is written";
const LEFT = "you left the zone before your last edit was sent, so it is not written";
const RELOADED = "The map now shows the files as they are.";

/** @type {(kind: string, from: pb.Point) => string} */
const startOf = (kind, { x, z }) => `${kind} ${rounded(x)} ${rounded(z)}`;

export class Layout {
  zone = "";
  isLoaded = false;
  whyNot = "";
  /**
   * As they are shown: with the edits that are not yet in the files.
   * @type {Row[]}
   */
  rows = [];
  /**
   * Of the last edit or undo.
   * @type {Outcome | undefined}
   */
  outcome;
  /**
   * One stack for all zones, as they share files.
   * @type {{edit: bigint, text: string}[]}
   */
  undos = [];
  /**
   * A workbook's row as it will be once pasted. It stays on show, so that several changes make one paste.
   * @type {Row | undefined}
   */
  unpasted;
  /** Goes up when the rows change other than as the user meant. Whatever was begun before is then given up. */
  generation = 0;
  onChange = () => {};
  /** @type {Row[]} */
  #saved = [];
  #version = "";
  /** @type {Edit[]} */
  #pending = [];
  /**
   * Of links, by `startOf`. A layout may lack them, and the map's links have no ids.
   * @type {Map<string, pb.Point | undefined>}
   */
  #ends = new Map();
  /** Calls go one at a time, as each edit needs the version that the last one has left. */
  #lastCall = Promise.resolve();
  #calls = 0;

  /** @param {Server} server */
  constructor(server) {
    this.workbench = server.workbench;
  }

  get isBusy() {
    return this.#calls > 0;
  }

  get isWriting() {
    return this.#pending.length > 0;
  }

  /**
   * @param {string} zone
   * @param {pb.Terrain[]} terrain Of its map.
   */
  open(zone, terrain) {
    if (zone !== this.zone) {
      [this.zone, this.isLoaded, this.whyNot, this.#saved, this.#version] = [zone, false, "", [], ""];
      this.outcome = this.isWriting ? { tone: "refused", text: LEFT } : undefined;
      this.unpasted = undefined;
      this.#giveUp();
    }
    this.#ends.clear();
    for (const { kind, from, to } of terrain) {
      // Two links with one start cannot be told apart, so neither gets an end.
      if (from) this.#ends.set(startOf(kind, from), this.#ends.has(startOf(kind, from)) ? undefined : to);
    }
    this.#show();
  }

  reload() {
    this.#enqueue(() => this.#load());
  }

  /**
   * Gives whether the row is still on show, once the server has answered.
   * @param {Row} row A new one, or one with changes.
   */
  async save(row) {
    this.#submit({ row, isRemoval: false });
    await this.#lastCall;
    return this.rows.some((other) => keyOf(other) === keyOf(row));
  }

  /** @param {Row} row */
  remove(row) {
    if (row === this.unpasted && !row.source) this.discard();
    else this.#submit({ row, isRemoval: true });
  }

  /** Forgets the row to paste, and what was last said. */
  discard() {
    this.outcome = this.unpasted = undefined;
    this.#show();
  }

  undo() {
    if (this.unpasted) return this.discard();
    this.#enqueue(async () => {
      const [last, { zone }] = [this.undos.at(-1), this];
      if (!last) return;
      try {
        const { text, layout } = await this.workbench.undoEdit({ zone, edit: last.edit });
        this.undos.pop();
        this.outcome = { tone: "done", text };
        this.#take(zone, layout);
        if (this.isWriting) this.tellChanged();
        this.#giveUp();
      } catch (error) {
        // Such an undo will never work, and would block those under it.
        if ([Code.Aborted, Code.NotFound].includes(ConnectError.from(error).code)) this.undos.pop();
        await this.#fail(error);
      }
    });
  }

  /** @param {Edit} edit */
  #submit(edit) {
    this.#pending.push(edit);
    this.#enqueue(async () => {
      if (this.#pending.includes(edit)) await this.#send(edit).catch((error) => this.#fail(error));
      this.#pending = this.#pending.filter((other) => other !== edit);
    });
  }

  /** @param {Edit} edit */
  async #send({ row, isRemoval }) {
    const [{ zone }, { table, id }] = [this, row];
    const old = this.#savedRows().find((other) => keyOf(other) === keyOf(row));
    const cells = isRemoval ? undefined : changesOf(old, row);
    if (!isRemoval && !cells) return this.unpasted && this.discard();
    const action = isRemoval ? LayoutAction.REMOVE : old ? LayoutAction.CHANGE : LayoutAction.ADD;
    const answer = await this.workbench.editLayout({ zone, version: this.#version, table, id, action, cells });
    const { edit, text, toPaste } = answer;
    if (edit) this.undos = [...this.undos, { edit, text }].slice(-UNDOS_MAX);
    if (edit && row.end) this.#ends.set(startOf(kindOf(row), centreOf(row)), row.end);
    this.#take(zone, answer.layout);
    this.outcome = { tone: edit ? "done" : "paste", text, toPaste };
    this.unpasted = toPaste && zone === this.zone ? row : undefined;
  }

  /** @param {unknown} error */
  async #fail(error) {
    const isStale = ConnectError.from(error).code === Code.Aborted;
    const advice = isStale ? `. ${RELOADED}` : isAnswer(error) ? "" : ", so the file may or may not have changed";
    this.#giveUp();
    this.unpasted = undefined;
    await this.#load();
    this.outcome = { tone: "refused", text: messageOf(error) + advice };
  }

  async #load() {
    const { zone } = this;
    const layout = await this.workbench
      .getLayout({ zone })
      .catch((error) => ({ whyNot: messageOf(error), rows: [], version: "" }));
    if (zone !== this.zone) return;
    if (layout.version !== this.#version) {
      if (this.unpasted || this.outcome?.tone === "paste") this.outcome = this.unpasted = undefined;
      if (this.isWriting) this.tellChanged();
      this.#giveUp();
    }
    this.#take(zone, layout);
  }

  tellChanged() {
    this.outcome = { tone: "refused", text: `${CHANGED}. ${RELOADED}` };
  }

  /**
   * @param {string} zone
   * @param {Pick<pb.GetLayoutResponse, "whyNot" | "rows" | "version"> | undefined} layout
   */
  #take(zone, layout) {
    if (!layout || zone !== this.zone) return;
    [this.isLoaded, this.whyNot, this.#version] = [true, layout.whyNot, layout.version];
    this.#saved = layout.rows.map(readRow);
  }

  #giveUp() {
    this.#pending = [];
    this.generation++;
  }

  /** @param {() => Promise<void>} call */
  #enqueue(call) {
    this.#calls++;
    this.#lastCall = this.#lastCall.then(call).then(() => {
      this.#calls--;
      this.#show();
    });
    this.#show();
  }

  #savedRows() {
    return this.#saved.map((row) =>
      isLink(kindOf(row)) && !row.end ? { ...row, end: this.#ends.get(startOf(kindOf(row), centreOf(row))) } : row,
    );
  }

  #show() {
    const rows = new Map(this.#savedRows().map((row) => [keyOf(row), row]));
    if (this.unpasted) rows.set(keyOf(this.unpasted), this.unpasted);
    for (const { row, isRemoval } of this.#pending) {
      if (isRemoval) rows.delete(keyOf(row));
      else rows.set(keyOf(row), row);
    }
    this.rows = [...rows.values()];
    this.onChange();
  }
}
