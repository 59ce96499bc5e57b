// Chromium over its raw debugging protocol, so that no library stands between it and the clock.
import { Buffer } from "node:buffer";
import { EventEmitter, once } from "node:events";
import type { Size } from "../../../core/frame/geometry.ts";
import { QUIET_FLAGS } from "../../support/browser.ts";
import { tempFolder } from "../../support/folder.ts";
import { Child } from "../child.ts";
import { lumaOfImage } from "../psnr.ts";
import { Tally } from "../tally.ts";
import { type Coding, KEPT_UPDATES, type Peer, type Watcher } from "./peer.ts";

/** With `profile` as its folder. */
export function chromiumFlags(profile: string, { width, height }: Size): string[] {
  return [
    ...QUIET_FLAGS,
    ...["--disable-extensions", "--hide-scrollbars", "--autoplay-policy=no-user-gesture-required"],
    ...[`--user-data-dir=${profile}`, `--window-size=${width},${height}`],
    ...Deno.uid() === 0 ? ["--no-sandbox"] : [],
  ];
}

export interface Chromium extends AsyncDisposable {
  readonly pid: number;
  /** Opens a window, runs `prelude` in it, and waits until the page has loaded. */
  open(url: string, prelude?: string): Promise<Page>;
}

/** Starts it headless, or to fill an X display. */
export async function startChromium(size: Size, display?: number): Promise<Chromium> {
  await using parts = new AsyncDisposableStack();
  const profile = parts.use(tempFolder());
  // The test type keeps a bar of warnings about the flags off the screen.
  const mode = display === undefined
    ? ["--headless"]
    : ["--kiosk", "--window-position=0,0", "--test-type", "--ozone-platform=x11"];
  const args = [...chromiumFlags(profile.root, size), ...mode, "--remote-debugging-port=0"];
  const env = { DISPLAY: display === undefined ? "" : `:${display}` };
  const child = parts.use(Child.start("chromium", [...args, "about:blank"], env));
  const socket = new WebSocket(await child.prints(/listening on (ws:\S+)\n/));
  parts.defer(() => socket.close());
  await once(socket, "open");

  const protocol = new Protocol(socket);
  const { targetInfos } = await protocol.send("Target.getTargets", { filter: [{ type: "page" }] });
  const newWindow = { url: "about:blank", newWindow: true };
  const running = parts.move();
  return {
    pid: child.pid,
    async open(url, prelude = "") {
      const { targetId } = targetInfos.pop() ??
        await protocol.send("Target.createTarget", newWindow);
      const attached = await protocol.send("Target.attachToTarget", { targetId, flatten: true });
      const page = new Page(protocol, attached.sessionId, child.pid);
      await page.send("Page.enable");
      await page.send("Page.addScriptToEvaluateOnNewDocument", { source: prelude });
      if (display === undefined) await page.fit(size);
      const loaded = once(protocol, `${attached.sessionId} Page.loadEventFired`);
      await page.send("Page.navigate", { url });
      await loaded;
      return page;
    },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

// deno-lint-ignore no-explicit-any -- each method has an answer of its own shape
type Answer = any;

/** Emits each answer under its number, and each event under its page and its name. */
class Protocol extends EventEmitter {
  readonly #socket: WebSocket;
  #lastId = 0;

  constructor(socket: WebSocket) {
    super();
    this.#socket = socket;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.id) this.emit(String(message.id), message);
      else this.emit(`${message.sessionId} ${message.method}`, message.params);
    };
  }

  async send(method: string, params = {}, sessionId?: string): Promise<Answer> {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, method, params, sessionId }));
    const [{ result, error }] = await once(this, String(id));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
}

/** One window. As a peer, it is watched through a screencast. */
export class Page implements Peer {
  readonly name = "Chromium screencast";
  readonly pids: readonly number[];
  readonly #protocol: Protocol;
  readonly #id: string;

  constructor(protocol: Protocol, id: string, pid: number) {
    this.#protocol = protocol;
    this.#id = id;
    this.pids = [pid];
  }

  send(method: string, params = {}): Promise<Answer> {
    return this.#protocol.send(method, params, this.#id);
  }

  async evaluate<T>(expression: string): Promise<T> {
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", options);
    if (exceptionDetails) throw new Error(`In the page: ${result.description}`);
    return result.value;
  }

  /** Even a headless window has a toolbar, so it is the contents that must be given the size. */
  async fit({ width, height }: Size): Promise<void> {
    const { windowId } = await this.send("Browser.getWindowForTarget");
    await this.send("Browser.setContentsSize", { windowId, width, height });
  }

  async screenshot(): Promise<Uint8Array> {
    const { data } = await this.send("Page.captureScreenshot", { optimizeForSpeed: true });
    return Buffer.from(data, "base64");
  }

  /** The pictures travel as base64, but are counted at their own size. */
  async watch({ jpeg }: Coding): Promise<Watcher> {
    const tally = new Tally();
    const kept: Uint8Array[] = [];
    const event = `${this.#id} Page.screencastFrame`;
    const receive = ({ data, sessionId }: { data: string; sessionId: number }) => {
      this.send("Page.screencastFrameAck", { sessionId });
      if (kept.length < KEPT_UPDATES) kept.push(Buffer.from(data, "base64"));
      tally.add(Buffer.byteLength(data, "base64"));
    };
    this.#protocol.on(event, receive);
    const coding = jpeg === undefined ? { format: "png" } : { format: "jpeg", quality: jpeg };
    await Promise.all([tally.next(), this.send("Page.startScreencast", coding)]);
    return {
      tally,
      move: ({ x, y }) => this.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y }),
      pictures: () => Promise.all(kept.map(lumaOfImage)),
      [Symbol.asyncDispose]: async () => {
        await this.send("Page.stopScreencast");
        this.#protocol.off(event, receive);
      },
    };
  }
}
