import assert from "node:assert/strict";
import { InputError } from "../../core/errors.ts";
import { seededRandom } from "../../core/random.ts";
import { mutationCases } from "./needs.ts";

const EDGE_WORDS = [0, 1, 0x7f, 0xff, 0xffff, 0x7fffffff, 0x80000000, 0xffffffff];

/** A copy of the bytes with a few flipped, overwritten, cut out, repeated or cut off. */
export function mutate(original: Uint8Array, random: () => number): Uint8Array {
  const below = (count: number) => Math.floor(random() * count);
  const bytes = [...original];
  for (let edits = 1 + below(4); edits > 0 && bytes.length > 0; edits--) {
    const at = below(bytes.length);
    const from = below(bytes.length);
    const word = new Uint8Array(Uint32Array.of(EDGE_WORDS[below(EDGE_WORDS.length)]).buffer);
    [
      () => bytes[at] ^= 1 << below(8),
      () => bytes[at] = below(256),
      () => bytes[at] = bytes[from],
      () => bytes.splice(at, 4, ...word),
      () => bytes.splice(at, 1 + below(16)),
      () => bytes.splice(at, 0, ...bytes.slice(from, from + 1 + below(32))),
      () => bytes.length = at,
    ][below(7)]();
  }
  return Uint8Array.from(bytes);
}

/**
 * Tests that a parser takes a valid input, and answers each seeded mutation of it with a result or
 * our own error. Set INTERMISSION_MUTATIONS for a long run.
 */
export function mutationTest<T extends Uint8Array | string>(
  format: string,
  valid: () => T,
  parse: (input: T) => unknown,
) {
  Deno.test(`mutated ${format} ends in a result or our own error`, async () => {
    const sample = valid();
    await parse(sample);
    const bytes = sample instanceof Uint8Array ? sample : new TextEncoder().encode(sample);
    for (let seed = 0; seed < mutationCases; seed++) {
      const mutant = mutate(bytes, seededRandom(seed));
      try {
        await parse((typeof sample === "string" ? new TextDecoder().decode(mutant) : mutant) as T);
      } catch (error) {
        assert(error instanceof InputError, `seed ${seed}: ${(error as Error).stack}`);
      }
    }
  });
}
