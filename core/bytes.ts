import { InputError } from "./errors.ts";

/** Reads a binary file from front to back. Numbers are little-endian unless a name says otherwise. */
export class ByteReader {
  /** Where the next read starts, counted from the start of the file. */
  offset = 0;
  readonly #file: string;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #end: number;

  /** `file` names the bytes in messages. */
  constructor(bytes: Uint8Array, file: string) {
    this.#file = file;
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
    this.#end = bytes.length;
  }

  /** How many bytes are left to read. */
  get remaining(): number {
    return this.#end - this.offset;
  }

  /** An error that names the file and an offset, by default the present one. */
  error(problem: string, { offset = this.offset, cure = DAMAGED } = {}): InputError {
    return new InputError(problem, { at: { file: this.#file, offset }, cure });
  }

  /** Skips some bytes, and returns the offset of the first. */
  skip(length: number): number {
    if (length < 0 || length > this.remaining) {
      const whole = this.#end === this.#bytes.length ? "file" : "record";
      throw this.error(
        `The ${whole} is cut short: ${length} bytes are needed, and ${this.remaining} are left`,
      );
    }
    this.offset += length;
    return this.offset - length;
  }

  u8(): number {
    return this.#bytes[this.skip(1)];
  }

  u16(): number {
    return this.#view.getUint16(this.skip(2), true);
  }

  u32(): number {
    return this.#view.getUint32(this.skip(4), true);
  }

  u32BigEndian(): number {
    return this.#view.getUint32(this.skip(4));
  }

  i32(): number {
    return this.#view.getInt32(this.skip(4), true);
  }

  f32(): number {
    return this.#view.getFloat32(this.skip(4), true);
  }

  /** A view of the next bytes, not a copy. */
  bytes(length: number): Uint8Array {
    return this.#bytes.subarray(this.skip(length), this.offset);
  }

  /** The bytes before the next zero. The zero is skipped. */
  zeroTerminated(): Uint8Array {
    const length = this.#bytes.subarray(this.offset, this.#end).indexOf(0);
    if (length < 0) throw this.error("The file is cut short in the middle of a name");
    return this.bytes(length + 1).subarray(0, length);
  }

  /** A four-character signature. */
  tag(): string {
    return latin1(this.bytes(4));
  }

  /** Reads a 32-bit count and then that many items, each of which takes at least a byte. */
  list<T>(readItem: () => T): T[] {
    const { offset } = this;
    const length = this.u32();
    if (length > this.remaining) {
      const problem = `${length} items cannot fit in the ${this.remaining} bytes that are left`;
      throw this.error(problem, { offset });
    }
    const items: T[] = [];
    while (items.length < length) items.push(readItem());
    return items;
  }

  /** Limits `read` to the next `length` bytes, and skips those that it leaves unread. */
  within<T>(length: number, read: () => T): T {
    const outerEnd = this.#end;
    this.offset = this.skip(length);
    this.#end = this.offset + length;
    const result = read();
    this.offset = this.#end;
    this.#end = outerEnd;
    return result;
  }
}

const DAMAGED = "The file is damaged or incomplete: copy or save it again";

/** How many bytes are converted at a time. A call can take only so many arguments. */
const LATIN1_STEP = 8192;

/** Decodes one character for each byte. It is for signatures and names, not for text to show. */
export function latin1(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += LATIN1_STEP) {
    const part = bytes.length > LATIN1_STEP ? bytes.subarray(at, at + LATIN1_STEP) : bytes;
    text += Reflect.apply(String.fromCharCode, undefined, part);
  }
  return text;
}

/** The reverse of `latin1`. */
export function latin1Bytes(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A new array with these parts, one after another. */
export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
