import type { Greeting, Notice, Request } from "../stream/protocol.ts";
import { type Update, UpdateDecoder } from "../stream/updates.ts";
import { showState } from "./cover.ts";

const FIRST_RETRY_MS = 125;
const LONGEST_RETRY_MS = 4000;

/** How often a spectator asks whether a player has come. */
const EMPTY_RETRY_MS = 2000;

/** After so many tries in a row, which take about a minute, the player is asked. */
const MAX_TRIES = 18;

/** Acknowledgements are gathered, so that the server has fewer to read. */
const ACK_EVERY = 4;
const ACK_WITHIN_MS = 120;

export interface Receiver {
  /** What to say when connecting. The room and the token come from the page's own URL. */
  greeting(): Omit<Greeting, "room">;
  notice(notice: Notice): void;
  /** The update is acknowledged once this settles. */
  update(update: Update): Promise<unknown> | void;
  closed(): void;
}

/** The socket. It reconnects by itself, unless the server has closed it for good. */
export class Connection {
  readonly #receiver: Receiver;
  #socket?: WebSocket;
  /** The tries since the server last answered. */
  #tries = 0;
  #multiplayer = false;

  constructor(receiver: Receiver) {
    this.#receiver = receiver;
  }

  /** Connects, in place of any earlier socket. */
  open(): void {
    this.#drop();
    const socket = this.#socket = new WebSocket(this.#url());
    const decoder = new UpdateDecoder();
    const acknowledge = acknowledger((count) => {
      if (socket === this.#socket) this.send({ kind: "ack", count });
    });
    let handled: Promise<unknown> = Promise.resolve();
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      if (typeof data === "string") return this.#hear(JSON.parse(data));
      const handling = this.#receiver.update(decoder.decode(new Uint8Array(data)));
      handled = Promise.allSettled([handled, handling]).then(acknowledge);
    };
    socket.onclose = () => {
      this.#drop();
      if (++this.#tries < MAX_TRIES) {
        showState("reconnecting", "The server does not answer.");
        return this.#retry();
      }
      this.#tries = 0;
      showState("unreachable", "The server has stopped, or the network is down.");
    };
  }

  send(request: Request): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #url(): URL {
    const url = new URL("socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.search = location.search;
    for (const [name, value] of Object.entries(this.#receiver.greeting())) {
      if (value === undefined) url.searchParams.delete(name);
      else url.searchParams.set(name, String(value));
    }
    return url;
  }

  #hear(notice: Notice): void {
    this.#tries = 0;
    if (notice.kind === "status") this.#multiplayer = notice.status.multiplayer;
    if (notice.kind !== "farewell") return this.#receiver.notice(notice);
    this.#drop();
    const { reason, text } = notice;
    // A multiplayer server goes on when its last player leaves, so they can come back.
    showState(reason === "finished" && this.#multiplayer ? "left" : reason, text);
    if (reason === "empty") this.#retry(EMPTY_RETRY_MS);
    if (reason === "stopped") this.#retry();
  }

  #drop(): void {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
    this.#receiver.closed();
  }

  async #retry(ms = Math.min(FIRST_RETRY_MS * 2 ** this.#tries, LONGEST_RETRY_MS)): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, ms));
    // A page is not told why a socket was refused, but the answer to an HTTP request says.
    const page = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
    if (page?.status !== 403) return this.open();
    showState("refused", "This link is no longer valid. Use the one that the server printed last.");
  }
}

/** Makes a function to call for each update handled, which reports their count now and then. */
function acknowledger(report: (count: number) => void): () => void {
  let count = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = () => {
    clearTimeout(timer);
    timer = undefined;
    report(count);
  };
  return () => {
    if (++count % ACK_EVERY === 0) flush();
    else timer ??= setTimeout(flush, ACK_WITHIN_MS);
  };
}
