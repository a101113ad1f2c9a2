// Protobuf, for the few field types that the protocol uses. An enum's value is its name in lower case.

import { ENUMS, MESSAGES } from "./protocol.js";

const [VARINT, BITS_64, SIZED, BITS_32] = [0, 1, 2, 5];

/** @type {Record<string, {wire: number, zero: unknown}>} */
const SCALARS = {
  uint: { wire: VARINT, zero: 0 },
  bool: { wire: VARINT, zero: false },
  fixed64: { wire: BITS_64, zero: 0n },
  double: { wire: BITS_64, zero: 0 },
  float: { wire: BITS_32, zero: 0 },
  string: { wire: SIZED, zero: "" },
  bytes: { wire: SIZED, zero: new Uint8Array() },
};

/** @param {string} type */
const wireOf = (type) => SCALARS[type]?.wire ?? (type in ENUMS ? VARINT : SIZED);

/** @typedef {{key: string, type: string, wire: number, isList: boolean}} Field */
/** @type {Map<string, {fields: Field[], lists: string[], blank: Record<string, unknown>}>} */
const layouts = new Map();
for (const [name, declared] of Object.entries(MESSAGES)) {
  /** @type {Field[]} */
  const fields = [];
  declared.forEach(
    ([number, key, type, count]) => (fields[number] = { key, type, wire: wireOf(type), isList: count === "many" }),
  );
  const zeros = declared.map(([, key, type, count]) => [
    key,
    count === "one" ? (SCALARS[type]?.zero ?? ENUMS[type][0]) : undefined,
  ]);
  const lists = fields.filter((field) => field.isList).map((field) => field.key);
  layouts.set(name, { fields, lists, blank: Object.fromEntries(zeros) });
}

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** Exact up to 2^53, which no count or time comes near. */
  varint() {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const byte = this.view.getUint8(this.at++);
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  /**
   * Passes over some bytes, and gives where they start.
   * @param {number} length
   */
  take(length) {
    this.at += length;
    if (this.at > this.bytes.length) throw new RangeError("a message is cut short");
    return this.at - length;
  }

  /** @param {string} type */
  value(type) {
    if (type === "float") return this.view.getFloat32(this.take(4), true);
    if (type === "fixed64") return this.view.getBigUint64(this.take(8), true);
    if (type === "double") return this.view.getFloat64(this.take(8), true);
    const number = this.varint();
    if (type === "uint") return number;
    if (type === "bool") return number !== 0;
    if (type === "string") return utf8.decode(this.bytes.subarray(this.take(number), this.at));
    if (type === "bytes") return this.bytes.subarray(this.take(number), this.at);
    return type in ENUMS ? (ENUMS[type][number] ?? ENUMS[type][0]) : this.message(type, this.at + number);
  }

  /**
   * @param {string} name
   * @param {number} end
   * @returns {Record<string, any>}
   */
  message(name, end) {
    const layout = layouts.get(name);
    if (!layout) throw new TypeError(`the protocol has no message ${name}`);
    /** @type {Record<string, any>} */
    const message = { ...layout.blank };
    for (const key of layout.lists) message[key] = [];
    while (this.at < end) {
      const tag = this.varint();
      const field = layout.fields[tag >>> 3];
      if (!field) this.skip(tag & 7);
      else if (!field.isList) message[field.key] = this.value(field.type);
      else if ((tag & 7) === field.wire) message[field.key].push(this.value(field.type));
      else
        for (const packed = this.varint() + this.at; this.at < packed;) message[field.key].push(this.value(field.type));
    }
    return message;
  }

  /** @param {number} wire */
  skip(wire) {
    if (wire === VARINT) this.varint();
    else this.take(wire === SIZED ? this.varint() : wire === BITS_64 ? 8 : 4);
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function decode(name, bytes) {
  return new Reader(bytes).message(name, bytes.length);
}

/**
 * @param {number} number
 * @returns {number[]}
 */
const varint = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))]);

/**
 * @param {string} type
 * @param {any} value
 * @returns {number[]}
 */
function bytesOf(type, value) {
  if (wireOf(type) === VARINT) return varint(type in ENUMS ? ENUMS[type].indexOf(value) : Number(value));
  if (wireOf(type) === SIZED) {
    const body = type === "string" ? new TextEncoder().encode(value) : type === "bytes" ? value : encode(type, value);
    return [...varint(body.length), ...body];
  }
  const view = new DataView(new ArrayBuffer(type === "float" ? 4 : 8));
  if (type === "float") view.setFloat32(0, value, true);
  else if (type === "double") view.setFloat64(0, value, true);
  else view.setBigUint64(0, value, true);
  return [...new Uint8Array(view.buffer)];
}

/**
 * @param {string} name
 * @param {Record<string, any>} message
 */
export function encode(name, message) {
  const bytes = MESSAGES[name].flatMap(([number, key, type, count]) => {
    /** @type {unknown[]} */
    const values = message[key] === undefined ? [] : count === "many" ? message[key] : [message[key]];
    return values.flatMap((value) => [...varint(number * 8 + wireOf(type)), ...bytesOf(type, value)]);
  });
  return Uint8Array.from(bytes);
}
