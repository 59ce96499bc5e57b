// The one place where text becomes bytes again. `TextEncoder` knows only UTF-8.
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { InputError } from "../errors.ts";

const MULTI_BYTE = /^(big5|euc-|gb|iso-2022|shift_jis)/;
const UTF_8 = new TextEncoder();

/** `encoding` is named as `TextDecoder` names it. */
export function encodeText(text: string, encoding: string): Uint8Array {
  if (encoding === "utf-8") return UTF_8.encode(text);
  if (encoding === "utf-16le") return utf16fromString(text, "uint8-le");
  if (encoding === "utf-16be") return utf16fromString(text, "uint8-be");
  try {
    const create = MULTI_BYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder;
    return create(encoding)(text);
  } catch (cause) {
    throw new InputError(`${JSON.stringify(text.slice(0, 60))} cannot be written in ${encoding}`, {
      cure: "If the file is in another encoding, give --encoding",
      cause,
    });
  }
}

/** The first character of a text that an encoding lacks, if any. */
export function unencodable(text: string, encoding: string): string | undefined {
  const fits = (part: string) => {
    try {
      encodeText(part, encoding);
      return true;
    } catch {
      return false;
    }
  };
  return fits(text) ? undefined : [...new Set(text)].find((character) => !fits(character));
}
