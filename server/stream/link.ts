// @ts-types="@types/ws"
import type { WebSocket } from "ws";
import { messageOf } from "../../core/errors.ts";
import type { Farewell, Notice, Request } from "./protocol.ts";
import { parseRequest } from "./requests.ts";

// A socket can buffer megabytes, so only the viewer's acknowledgements show that it is slow.
const WINDOW_BYTES = 2 * 1024 * 1024;
const WINDOW_MS = 500;

/** A peer that leaves this much unread, whatever it acknowledges, is cut off. */
const MAX_BUFFERED_BYTES = 64 * 1024 * 1024;

/** A viewer that acknowledges nothing for this long counts as unreachable. */
const UNREACHABLE_MS = 1000;

/** The code of a socket that ended without a close frame, because the connection broke. */
const ABNORMAL_CLOSURE = 1006;
/** Why a link closed, when its page was closed or reloaded. */
export const LEFT_PAGE = "left the page";

/** How long a peer has to answer a close. */
const CLOSE_MS = 1000;

/** A burst may use the messages that are allowed in this many seconds. */
const BURST_SECONDS = 4;

/** These may redraw every sprite or use the disk, so each counts as many messages. */
const COSTLY: readonly Request["kind"][] = ["resize", "layout", "captions", "command", "timeline"];
const COSTLY_EXTRA = 49;

/** The weight of a new reading in the smoothed lag. */
const LAG_SMOOTHING = 0.5;

export interface LinkOptions {
  readonly messagesPerSecond: number;
  readonly pingEveryMs: number;
  /** A socket that leaves a ping unanswered for this long is dead. */
  readonly silenceMs: number;
}

export interface LinkListener {
  request(request: Exclude<Request, { kind: "ack" }>): void;
  /** The viewer has caught up, and can be sent the newest frame. */
  ready(): void;
  /** One-way delay. */
  lag(ms: number): void;
  closed(why: string): void;
}

/** One viewer's socket: it checks what comes in, paces what goes out, and measures the delay. */
export class Link {
  #listener?: LinkListener;
  readonly #socket: WebSocket;
  readonly #options: LinkOptions;
  readonly #pinger: ReturnType<typeof setInterval>;
  readonly #unacknowledged: { bytes: number; sentAt: number }[] = [];
  #unacknowledgedBytes = 0;
  #acknowledged = 0;
  #allowance: number;
  #allowanceAt = performance.now();
  #pingSentAt?: number;
  #lagMs = 0;
  #closed = false;

  constructor(socket: WebSocket, options: LinkOptions) {
    this.#socket = socket;
    this.#options = options;
    this.#allowance = options.messagesPerSecond * BURST_SECONDS;
    this.#pinger = setInterval(() => this.#ping(), options.pingEveryMs);
    socket.on("message", (data, binary) => this.#receive(binary ? undefined : String(data)));
    socket.on("ping", () => this.#spend(1));
    socket.on("pong", () => this.#pong());
    socket.on("error", (error) => this.#finish(error.message));
    socket.on(
      "close",
      (code) => this.#finish(code === ABNORMAL_CLOSURE ? "connection lost" : LEFT_PAGE),
    );
  }

  /** Whether the viewer keeps up. While it does not, updates are to be left out, not queued. */
  get ready(): boolean {
    const oldest = this.#unacknowledged.at(0);
    return !this.#closed && this.#socket.bufferedAmount < WINDOW_BYTES &&
      this.#unacknowledgedBytes < WINDOW_BYTES &&
      (!oldest || performance.now() - oldest.sentAt < WINDOW_MS);
  }

  /** False while the network seems to be cut, though the socket is still open. */
  get reachable(): boolean {
    const oldest = this.#unacknowledged.at(0);
    return !oldest || performance.now() - oldest.sentAt < UNREACHABLE_MS;
  }

  /** Requests are ignored until this is called. */
  listen(listener: LinkListener): void {
    this.#listener = listener;
    if (this.#closed) listener.closed("closed");
  }

  send(update: Uint8Array): void {
    this.#unacknowledged.push({ bytes: update.length, sentAt: performance.now() });
    this.#unacknowledgedBytes += update.length;
    this.#write(update);
  }

  notify(notice: Notice): void {
    this.#write(JSON.stringify(notice));
  }

  /** Tells the viewer why, and closes. */
  close(reason: Farewell, text: string): void {
    this.notify({ kind: "farewell", reason, text });
    this.#finish(text);
  }

  #write(data: Uint8Array | string): void {
    if (this.#closed) return;
    if (this.#socket.bufferedAmount > MAX_BUFFERED_BYTES) return this.#socket.terminate();
    this.#socket.send(data);
  }

  #receive(text: string | undefined): void {
    if (!this.#spend(1)) return;
    if (text === undefined) return this.#refuse("The message is not text");
    let request;
    try {
      request = parseRequest(text);
    } catch (error) {
      return this.#refuse(messageOf(error));
    }
    if (request.kind === "ack") this.#acknowledge(request.count);
    else if (this.#spend(COSTLY.includes(request.kind) ? COSTLY_EXTRA : 0)) {
      this.#listener?.request(request);
    }
  }

  #refuse(text: string): void {
    this.notify({ kind: "refusal", text });
  }

  #acknowledge(count: number): void {
    const newly = count - this.#acknowledged;
    if (newly < 0 || newly > this.#unacknowledged.length) {
      return this.#refuse("The message acknowledges what was not sent");
    }
    this.#acknowledged = count;
    for (const { bytes } of this.#unacknowledged.splice(0, newly)) {
      this.#unacknowledgedBytes -= bytes;
    }
    if (this.ready) this.#listener?.ready();
  }

  /** Takes from the allowance of messages, and closes the link once that has run out. */
  #spend(cost: number): boolean {
    const { messagesPerSecond } = this.#options;
    const now = performance.now();
    const earned = (now - this.#allowanceAt) / 1000 * messagesPerSecond;
    this.#allowance = Math.min(this.#allowance + earned, messagesPerSecond * BURST_SECONDS) - cost;
    this.#allowanceAt = now;
    if (this.#allowance < 0) {
      this.close("refused", `More than ${messagesPerSecond} messages a second`);
    }
    return !this.#closed;
  }

  // The browser answers pings, not the page, so a busy or hidden tab does not count as lag.
  #ping(): void {
    if (this.#pingSentAt === undefined) {
      this.#pingSentAt = performance.now();
      return this.#socket.ping();
    }
    const waitedMs = performance.now() - this.#pingSentAt;
    if (waitedMs > this.#options.silenceMs) this.#finish("went silent");
    else if (waitedMs / 2 > this.#lagMs) this.#listener?.lag(this.#lagMs = waitedMs / 2);
  }

  #pong(): void {
    if (!this.#spend(1) || this.#pingSentAt === undefined) return;
    const oneWayMs = (performance.now() - this.#pingSentAt) / 2;
    this.#pingSentAt = undefined;
    this.#lagMs += (oneWayMs - this.#lagMs) * LAG_SMOOTHING;
    this.#listener?.lag(this.#lagMs);
  }

  #finish(why: string): void {
    if (this.#closed) return;
    this.#closed = true;
    clearInterval(this.#pinger);
    if (this.#socket.readyState !== this.#socket.CLOSED) {
      const timer = setTimeout(() => this.#socket.terminate(), CLOSE_MS);
      this.#socket.once("close", () => clearTimeout(timer));
      this.#socket.close();
    }
    this.#listener?.closed(why);
  }
}
