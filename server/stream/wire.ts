// Variable-length integers, seven bits to a byte, so that small numbers and small changes are short.
import { InputError } from "../../core/errors.ts";

const LONGEST_INTEGER_BYTES = 5;

export class WireWriter {
  #bytes = new Uint8Array(4096);
  #length = 0;

  byte(value: number): void {
    this.#reserve(1);
    this.#bytes[this.#length++] = value;
  }

  unsigned(value: number): void {
    this.#reserve(LONGEST_INTEGER_BYTES);
    for (value >>>= 0; value > 0x7f; value >>>= 7) this.#bytes[this.#length++] = value | 0x80;
    this.#bytes[this.#length++] = value;
  }

  signed(value: number): void {
    this.unsigned(value << 1 ^ value >> 31);
  }

  float(value: number): void {
    this.#reserve(8);
    new DataView(this.#bytes.buffer).setFloat64(this.#length, value);
    this.#length += 8;
  }

  /** Bytes, after their count. */
  block(bytes: Uint8Array): void {
    this.unsigned(bytes.length);
    this.#reserve(bytes.length);
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  /** A copy of what was written. The writer is then empty, and keeps its buffer for the next use. */
  take(): Uint8Array {
    const written = this.#bytes.slice(0, this.#length);
    this.#length = 0;
    return written;
  }

  #reserve(more: number): void {
    if (this.#length + more <= this.#bytes.length) return;
    const larger = new Uint8Array(2 * (this.#length + more));
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}

export class WireReader {
  readonly #bytes: Uint8Array;
  #offset = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  byte(): number {
    return this.#bytes[this.#advance(1)];
  }

  unsigned(): number {
    let value = 0;
    for (let index = 0; index < LONGEST_INTEGER_BYTES; index++) {
      const byte = this.byte();
      value |= (byte & 0x7f) << 7 * index;
      if (byte < 0x80) return value >>> 0;
    }
    throw this.fault("A number is too long");
  }

  signed(): number {
    const value = this.unsigned();
    return value >>> 1 ^ -(value & 1);
  }

  float(): number {
    return new DataView(this.#bytes.buffer).getFloat64(this.#bytes.byteOffset + this.#advance(8));
  }

  block(): Uint8Array {
    const start = this.#advance(this.unsigned());
    return this.#bytes.subarray(start, this.#offset);
  }

  /** A count, and that many items. */
  many<T>(read: () => T): T[] {
    const items = [];
    for (let left = this.unsigned(); left > 0; left--) items.push(read());
    return items;
  }

  fault(problem: string): InputError {
    return new InputError(problem, { at: { file: "update", offset: this.#offset } });
  }

  #advance(count: number): number {
    if (count > this.#bytes.length - this.#offset) throw this.fault("It ends too soon");
    this.#offset += count;
    return this.#offset - count;
  }
}
