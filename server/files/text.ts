import { InputError } from "../../core/errors.ts";
import { type GameFile, readBytes } from "./source.ts";

/** How to turn a file into text. */
export interface TextOptions {
  /** The encoding of text files. Detected unless given. */
  readonly encoding?: string;
  /** Told of what is wrong but does not stop the work. */
  readonly warn?: (message: string) => void;
}

/** The encodings in which these games' files are met. */
const ENCODINGS = [
  "ascii",
  "UTF-8",
  "UTF-16LE",
  "UTF-16BE",
  "windows-1252",
  "windows-1251",
  "EUC-KR",
];

export async function readText(file: GameFile, options: TextOptions = {}): Promise<string> {
  return (await decodeText(await readBytes(file), file.name, options)).text;
}

/** The one place where bytes become text. Says so when it has taken an encoding other than Unicode. */
export async function decodeText(
  bytes: Uint8Array,
  file: string,
  { encoding, warn }: TextOptions = {},
): Promise<{ text: string; encoding: string }> {
  const decoder = decoderFor(encoding ?? await detect(bytes));
  if (!encoding && !decoder.encoding.startsWith("utf-")) {
    warn?.(`${file}: read as ${decoder.encoding}; if that is wrong, give --encoding`);
  }
  return { text: decoder.decode(bytes), encoding: decoder.encoding };
}

async function detect(bytes: Uint8Array): Promise<string> {
  const { detect } = await import("jschardet");
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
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
