// Inflates sectors with one zlib stream that is reset after each. A sector is mostly 4 KiB, and
// `inflateSync` takes over half as long to make its stream as to inflate one.
import { constants, createInflate, type Inflate } from "node:zlib";

/** The members that Node's own `inflateSync` uses. They are not documented; pngjs uses them too. */
interface Inflater extends Inflate {
  readonly _handle?: { writeSync?(...args: (number | Uint8Array)[]): void };
  /** The room left in the output, and the input left unread. */
  readonly _writeState?: Uint32Array;
}

let inflater: Inflater | undefined;

/**
 * Inflates into `output`, which has one spare byte after `at + size`. False if the data did not
 * give exactly `size` bytes, or if this runtime cannot do it; `inflateSync` can then say why.
 */
export function inflateInto(
  packed: Uint8Array,
  output: Uint8Array,
  at: number,
  size: number,
): boolean {
  const stream: Inflater = inflater ??= createInflate().on("error", () => {});
  if (!stream._handle?.writeSync) return false;
  stream._handle.writeSync(constants.Z_FINISH, packed, 0, packed.length, output, at, size + 1);
  if (stream.destroyed) {
    inflater = undefined;
    return false;
  }
  stream.reset();
  return stream._writeState?.[0] === 1;
}
