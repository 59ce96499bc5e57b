// A viewer with no browser, for tests and benchmarks. It speaks the real protocol on a real socket.
import type { WebSocket } from "ws";
import { readDrawList, type View } from "../../server/stream/draw_list.ts";
import type { Greeting, Notice, Request } from "../../server/stream/protocol.ts";
import { type Update, UpdateDecoder } from "../../server/stream/updates.ts";

const TIMEOUT_MS = 30_000;
const ACK_EVERY = 4;
const ACK_WITHIN_MS = 120;

/** Waits until a check gives something other than `false` or `undefined`. */
export async function until<T>(
  check: () => T | false | undefined | Promise<T | false | undefined>,
) {
  const deadline = performance.now() + TIMEOUT_MS;
  while (true) {
    const result = await check();
    if (result !== false && result !== undefined) return result;
    if (performance.now() > deadline) throw new Error(`Timed out waiting until ${check}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

export interface ClientOptions extends Partial<Greeting> {
  readonly headers?: Record<string, string>;
  /** The certificate to trust, for `https:`. */
  readonly ca?: string;
}

/** The socket URL that a page at this link would open. */
function socketUrl(link: string, greeting: Partial<Greeting> = {}): URL {
  const url = new URL(link.replace(/^http/, "ws"));
  url.pathname = "/socket";
  const fields = { seat: crypto.randomUUID(), width: 640, height: 480, h264: true, ...greeting };
  for (const [name, value] of Object.entries(fields)) url.searchParams.set(name, String(value));
  return url;
}

/** Connects, and waits for the first message. It is rejected if HTTP refuses the socket. */
export async function connect(link: string, options: ClientOptions = {}): Promise<HeadlessViewer> {
  const { WebSocket } = await import("ws");
  const { headers, ca, ...greeting } = options;
  const socket = new WebSocket(socketUrl(link, greeting), { headers, ca });
  const viewer = new HeadlessViewer(socket);
  await new Promise((resolve, reject) => socket.once("message", resolve).once("error", reject));
  return viewer;
}

export class HeadlessViewer implements AsyncDisposable {
  readonly socket: WebSocket;
  readonly notices: Notice[] = [];
  /** How many updates of each kind have come. */
  readonly counts = { frame: 0, sprites: 0, sound: 0, picture: 0 };
  /** Each is told of every update, and of its size on the wire. */
  readonly listeners = new Set<(update: Update, bytes: number) => void>();
  readonly closed: Promise<number>;
  /** The size of all the updates so far. */
  bytes = 0;

  #list?: Int32Array;
  #received = 0;
  #stalled = false;
  #ackTimer?: ReturnType<typeof setTimeout>;

  constructor(socket: WebSocket) {
    const decoder = new UpdateDecoder();
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    socket.on("error", () => {});
    socket.on("message", (data: Uint8Array, binary) => {
      if (!binary) return void this.notices.push(JSON.parse(String(data)));
      const update = decoder.decode(data);
      if (update.kind === "frame") this.#list = update.list;
      this.counts[update.kind]++;
      this.bytes += data.length;
      for (const listener of this.listeners) listener(update, data.length);
      if (++this.#received % ACK_EVERY === 0) this.#acknowledge();
      else this.#ackTimer ??= setTimeout(() => this.#acknowledge(), ACK_WITHIN_MS);
    });
  }

  /** What it would show. */
  get view(): View | undefined {
    return this.#list && readDrawList(this.#list);
  }

  /** While this is set it acknowledges nothing, as a viewer that cannot keep up. */
  set stalled(stalled: boolean) {
    this.#stalled = stalled;
    this.#acknowledge();
  }

  send(...requests: Request[]): void {
    for (const request of requests) this.socket.send(JSON.stringify(request));
  }

  key(code: string): void {
    this.send({ kind: "keydown", code }, { kind: "keyup", code });
  }

  /** The notices of one kind so far. */
  heard<Kind extends Notice["kind"]>(kind: Kind): Extract<Notice, { kind: Kind }>[] {
    return this.notices.filter((notice) => notice.kind === kind) as Extract<
      Notice,
      { kind: Kind }
    >[];
  }

  /** Waits for the next update of a kind, and gives its size on the wire. */
  next(kind: Update["kind"]): Promise<number> {
    return new Promise((resolve) => {
      const listener = (update: Update, bytes: number) => {
        if (update.kind === kind && this.listeners.delete(listener)) resolve(bytes);
      };
      this.listeners.add(listener);
    });
  }

  /** Runs a line in the console, and gives the answer. */
  async command(line: string): Promise<string> {
    const before = this.heard("output").length;
    this.send({ kind: "command", line });
    return (await until(() => this.heard("output").at(before))).text;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.socket.terminate();
    await this.closed;
    clearTimeout(this.#ackTimer);
  }

  #acknowledge(): void {
    clearTimeout(this.#ackTimer);
    this.#ackTimer = undefined;
    if (this.#stalled || this.socket.readyState !== this.socket.OPEN) return;
    this.send({ kind: "ack", count: this.#received });
  }
}
