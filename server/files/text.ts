import { InputError } from "../../core/errors.ts";
import { codePagesOf } from "../../core/text/code_pages.ts";
import type { DecodedText } from "../../core/text/text_file.ts";
import { type GameFile, readBytes } from "./source.ts";

/** How to turn a file into text. */
export interface TextOptions {
  /** The encoding of text files. Detected unless given. A byte order mark always decides. */
  readonly encoding?: string;
  /** The language of the texts, such as `German`. It narrows detection to UTF-8 and its code page. */
  readonly language?: string;
  /** Called with each warning: a problem that does not stop the work. */
  readonly warn?: (message: string) => void;
}

/** The detector's names that `TextDecoder` spells in another way. */
const DECODER_NAMES: Readonly<Record<string, string>> = {
  ascii: "utf-8",
  CP932: "shift_jis",
  CP949: "euc-kr",
};

export async function readText(file: GameFile, options: TextOptions = {}): Promise<string> {
  return (await decodeText(await readBytes(file), file.name, options)).text;
}

/** The one place where bytes become text. Warns when it detects an encoding other than Unicode. */
export async function decodeText(
  bytes: Uint8Array,
  file: string,
  { encoding, language, warn }: TextOptions = {},
): Promise<DecodedText> {
  const { getBOMEncoding } = await import("@exodus/bytes/encoding-lite.js");
  const decoder = decoderFor(getBOMEncoding(bytes) ?? encoding ?? await detect(bytes, language));
  if (!encoding && !decoder.encoding.startsWith("utf-")) {
    warn?.(`${file}: read as ${decoder.encoding}; if that is wrong, give --language or --encoding`);
  }
  return { file, bytes, text: decoder.decode(bytes), encoding: decoder.encoding };
}

async function detect(bytes: Uint8Array, language?: string): Promise<string> {
  // It takes 50 ms to load, so it is imported only when a file needs it.
  const { chardet } = await import("jschardet");
  const codePages = codePagesOf(language);
  const name = chardet.detect(bytes, {
    includeEncodings: ["ascii", "utf-8", ...codePages],
    noMatchEncoding: codePages[0],
    // The first accent of a script or a table may come anywhere in it.
    maxBytes: Math.max(1, bytes.length),
  }).encoding ?? "utf-8";
  return DECODER_NAMES[name] ?? name;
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
