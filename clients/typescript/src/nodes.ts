// The addresses that a client knows, and which to try next.

const NODES_MAX = 1000;

function read(address: string): string | undefined {
  try {
    const url = new URL(address.includes("://") ? address.replace(/^ws/, "http") : `http://${address}`);
    return /^https?:$/.test(url.protocol) ? url.origin + url.pathname.replace(/\/$/, "") : undefined;
  } catch {
    return undefined;
  }
}

/** As "http://host:port", with any path that a proxy needs. */
export function checkedAddress(address: string): string {
  const checked = read(address);
  if (!checked) throw new TypeError(`${JSON.stringify(address)} is no address; write one such as http://host:50051`);
  return checked;
}

export class Nodes {
  current: string;
  readonly #given: string;
  readonly #stays: boolean;
  #listed: string[] = [];

  constructor(address: string, stays: boolean) {
    this.current = this.#given = checkedAddress(address);
    this.#stays = stays;
  }

  /** When a node stops, only the others can say where its zones have gone. */
  note(addresses: string[]): void {
    this.#listed = addresses.slice(0, NODES_MAX).flatMap((address) => this.#allowed(address) ?? []);
  }

  /** Whether the client may go there. */
  follow(address: string): boolean {
    const allowed = this.#allowed(address);
    this.current = allowed ?? this.current;
    return allowed !== undefined;
  }

  /** At random, so that the players of one node do not all ask the same other. */
  moveOn(): void {
    const others = [...new Set([this.#given, ...this.#listed])].filter((address) => address !== this.current);
    this.current = others[Math.floor(Math.random() * others.length)] ?? this.current;
  }

  /** The token goes along, so it must not leave TLS. */
  #allowed(address: string): string | undefined {
    const checked = this.#stays ? undefined : read(address);
    return this.#given.startsWith("https:") && !checked?.startsWith("https:") ? undefined : checked;
  }
}
