const CHUNK_BYTES = 256 * 1024;

/** Reads and writes whole messages of a binary protocol. */
export class Socket implements Disposable {
  /** How many bytes have been taken from it. */
  taken = 0;
  readonly #connection: Deno.Conn;
  readonly #chunk = new Uint8Array(CHUNK_BYTES);
  #unread = new Uint8Array();
  #closed = false;

  constructor(connection: Deno.Conn) {
    this.#connection = connection;
  }

  async bytes(count: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(count);
    for (let at = 0; at < count;) {
      if (this.#unread.length === 0) {
        const length = await this.#connection.read(this.#chunk);
        if (length === null) throw new Error("The peer closed its socket");
        this.#unread = this.#chunk.subarray(0, length);
      }
      const part = this.#unread.subarray(0, count - at);
      bytes.set(part, at);
      at += part.length;
      this.#unread = this.#unread.subarray(part.length);
    }
    this.taken += count;
    return bytes;
  }

  async byte(): Promise<number> {
    return (await this.bytes(1))[0];
  }

  async view(count: number): Promise<DataView> {
    return new DataView((await this.bytes(count)).buffer);
  }

  async write(message: ArrayLike<number>): Promise<void> {
    const bytes = message instanceof Uint8Array ? message : Uint8Array.from(message);
    for (let at = 0; at < bytes.length;) at += await this.#connection.write(bytes.subarray(at));
  }

  /** Lets work go on in the background. Only the socket's disposal excuses its failure. */
  detach(work: Promise<unknown>): void {
    work.catch((error) => this.#closed || reportError(error));
  }

  [Symbol.dispose](): void {
    this.#closed = true;
    this.#connection.close();
  }
}
