// The one cipher behind an MPQ archive's name hashes, tables and encrypted members.
import { viewOf } from "../../core/bytes.ts";

/** Which of the cipher's tables each kind of hash uses. The fifth table is for decryption. */
const HASH_KINDS = { slot: 0, checkA: 1, checkB: 2, key: 3 } as const;
const DECRYPTION_TABLE = 4 * 256;

const TABLES = buildTables();

function buildTables(): Int32Array {
  const tables = new Int32Array(5 * 256);
  let seed = 0x00100001;
  const next = () => (seed = (seed * 125 + 3) % 0x2aaaab) & 0xffff;
  for (let byte = 0; byte < 256; byte++) {
    for (let table = 0; table < 5; table++) tables[table * 256 + byte] = next() << 16 | next();
  }
  return tables;
}

/** Hashes a name in upper case. As in the game, only ASCII letters are converted. */
export function hashName(name: string, kind: keyof typeof HASH_KINDS): number {
  const upper = name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  let hash = 0x7fed7fed;
  let seed = 0xeeeeeeee;
  for (const byte of new TextEncoder().encode(upper)) {
    hash = TABLES[HASH_KINDS[kind] * 256 + byte] ^ (hash + seed);
    seed = (byte + hash + seed + (seed << 5) + 3) | 0;
  }
  return hash >>> 0;
}

/** Decrypts in place. The last one to three bytes of an odd length were never encrypted. */
export function decrypt(bytes: Uint8Array, key: number): void {
  applyCipher(bytes, key, false);
}

export function encrypt(bytes: Uint8Array, key: number): void {
  applyCipher(bytes, key, true);
}

function applyCipher(bytes: Uint8Array, key: number, isPlain: boolean): void {
  const view = viewOf(bytes);
  let seed = 0xeeeeeeee | 0;
  key |= 0;
  for (let at = 0, last = bytes.length - 4; at <= last; at += 4) {
    seed = (seed + TABLES[DECRYPTION_TABLE + (key & 0xff)]) | 0;
    const before = view.getInt32(at, true);
    const after = before ^ (key + seed);
    view.setInt32(at, after, true);
    key = ((~key << 21) + 0x11111111) | (key >>> 11);
    seed = ((isPlain ? before : after) + seed + (seed << 5) + 3) | 0;
  }
}
