// The least that a program on an X display can do. It puts finished pictures into the server
// beforehand, and then only tells it which part of which to copy to the screen.
import type { Point, Rect, Size } from "../../../core/frame/geometry.ts";
import { Socket } from "./socket.ts";

const OPCODES = { attributes: 2, getFocus: 43, pixmap: 53, context: 55, copy: 62, putImage: 72 };
const [ERROR, REPLY, MOTION] = [0, 1, 6];
const [EVENT_MASK, POINTER_MOTION, GRAPHICS_EXPOSURES] = [0x800, 0x40, 0x10000];
const [DEPTH, Z_PIXMAP] = [24, 2];
const LITTLE_ENDIAN = "l".charCodeAt(0);
const MAX_REQUEST_PIXELS = 65_000;

/** Two 16-bit fields in one word. */
const pair = (first: number, second: number) => first | second << 16;

function request(opcode: number, detail: number, words: number[], tail = new Uint32Array()) {
  const all = new Uint32Array(1 + words.length + tail.length);
  all.set([pair(opcode | detail << 8, all.length), ...words]);
  all.set(tail, 1 + words.length);
  return new Uint8Array(all.buffer);
}

export class XClient implements Disposable {
  onMove?: (to: Point) => void;
  readonly #socket: Socket;
  readonly #root: number;
  readonly #context: number;
  #lastId: number;
  #replied?: () => void;

  static async connect(display: number): Promise<XClient> {
    const path = `/tmp/.X11-unix/X${display}`;
    const socket = new Socket(await Deno.connect({ transport: "unix", path }));
    await socket.write([LITTLE_ENDIAN, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    const header = await socket.view(8);
    if (header.getUint8(0) !== 1) throw new Error("The X server refused the client");
    const setup = await socket.view(4 * header.getUint16(6, true));
    const screenAt = 32 + 4 * Math.ceil(setup.getUint16(16, true) / 4) + 8 * setup.getUint8(21);
    const [root, firstId] = [setup.getUint32(screenAt, true), setup.getUint32(4, true)];
    await socket.write(request(OPCODES.context, 0, [firstId, root, GRAPHICS_EXPOSURES, 0]));
    await socket.write(request(OPCODES.attributes, 0, [root, EVENT_MASK, POINTER_MOTION]));
    return new XClient(socket, root, firstId);
  }

  private constructor(socket: Socket, root: number, context: number) {
    this.#socket = socket;
    this.#root = root;
    this.#context = this.#lastId = context;
    socket.detach(this.#listen());
  }

  /** Stores a picture in the server, and returns its number there. */
  async upload({ width, height, rgba }: Size & { rgba: Uint8Array }): Promise<number> {
    const id = ++this.#lastId;
    await this.#socket.write(request(OPCODES.pixmap, DEPTH, [id, this.#root, pair(width, height)]));
    const pixels = new Uint32Array(width * height);
    for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += 4) {
      pixels[pixel] = rgba[at] << 16 | rgba[at + 1] << 8 | rgba[at + 2];
    }
    const rows = Math.floor(MAX_REQUEST_PIXELS / width);
    for (let y = 0; y < height; y += rows) {
      const strip = pixels.subarray(y * width, (y + rows) * width);
      const words = [id, this.#context, pair(width, strip.length / width), pair(0, y), DEPTH << 8];
      await this.#socket.write(request(OPCODES.putImage, Z_PIXMAP, words, strip));
    }
    return id;
  }

  /** Copies parts of a stored picture to the screen, in one write so that they make one update. */
  show(picture: number, parts: readonly Rect[]): void {
    const requests = parts.flatMap(({ x, y, width, height }) => {
      const places = [pair(x, y), pair(x, y), pair(width, height)];
      return [...request(OPCODES.copy, 0, [picture, this.#root, this.#context, ...places])];
    });
    this.#socket.detach(this.#socket.write(requests));
  }

  /** Waits until the server has done all that it was asked. */
  async sync(): Promise<void> {
    const replied = new Promise<void>((resolve) => this.#replied = resolve);
    await this.#socket.write(request(OPCODES.getFocus, 0, []));
    await replied;
  }

  [Symbol.dispose](): void {
    this.#socket[Symbol.dispose]();
  }

  async #listen(): Promise<never> {
    for (;;) {
      const message = await this.#socket.view(32);
      const type = message.getUint8(0);
      if (type === ERROR) throw new Error(`The X server answered error ${message.getUint8(1)}`);
      if (type === REPLY) this.#replied?.();
      if (type !== MOTION) continue;
      this.onMove?.({ x: message.getInt16(20, true), y: message.getInt16(22, true) });
    }
  }
}
