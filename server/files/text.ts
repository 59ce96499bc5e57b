import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../../core/errors.ts";
import { type GameFile, readBytes } from "./source.ts";

/** How to turn a file into text. */
export interface TextOptions {
  /** The encoding of text files. Detected unless given. A byte order mark always decides. */
  readonly encoding?: string;
  /** Told of what is wrong but does not stop the work. */
  readonly warn?: (message: string) => void;
}

/** The encodings in which these games' files are met without a byte order mark. */
const ENCODINGS = ["ascii", "utf-8", "windows-1252", "windows-1251", "euc-kr"];

export async function readText(file: GameFile, options: TextOptions = {}): Promise<string> {
  return (await decodeText(await readBytes(file), file.name, options)).text;
}

/** The one place where bytes become text. Says so when it has taken an encoding other than Unicode. */
export async function decodeText(
  bytes: Uint8Array,
  file: string,
  { encoding, warn }: TextOptions = {},
): Promise<{ text: string; encoding: string }> {
  const decoder = decoderFor(getBOMEncoding(bytes) ?? encoding ?? await detect(bytes));
  if (!encoding && !decoder.encoding.startsWith("utf-")) {
    warn?.(`${file}: read as ${decoder.encoding}; if that is wrong, give --encoding`);
  }
  return { text: decoder.decode(bytes), encoding: decoder.encoding };
}

async function detect(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import("jschardet");
  // The first accent of a script or a table may come anywhere in it.
  const maxBytes = Math.max(1, bytes.length);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes });
  return !encoding || encoding === "ascii" ? "utf-8" : encoding;
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch (cause) {
    throw new InputError(`No encoding is named "${encoding}"`, {
      cure: "Use a name such as utf-8, windows-1252, windows-1251 or euc-kr",
      cause,
    });
  }
}
