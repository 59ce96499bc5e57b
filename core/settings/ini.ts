// An INI file, by the rules of Windows' profile functions. The file is never decoded: it is held as
// its own code units, of one byte or two, so whatever is not edited is written back as it was.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { latin1, latin1Bytes, viewOf } from "../bytes.ts";
import { type IniEntry, type IniValues, splitComment } from "./stored.ts";

interface Line {
  text: string;
  /** Empty on a last line that has no line end. */
  end: string;
}

interface Section {
  /** From its heading to its last entry. */
  readonly lines: Line[];
  /** The comments and blank lines after its last entry. They are usually about the next section. */
  readonly trailer: Line[];
  /** The first line of each key. */
  readonly keys: Map<string, Line>;
}

const BYTE_ORDER_MARK = /^(\ufeff|\xef\xbb\xbf)/;

export class IniFile implements IniValues {
  readonly #units: CodeUnits;
  readonly #lineEnd: string;
  /** In order. The first has no heading, and holds what comes before any. */
  readonly #sections: Section[] = [];
  /** The first section of each name. */
  readonly #byName = new Map<string, Section>();
  readonly #byteOrderMark: string;
  /** Half a code unit, at the end of a UTF-16 file that was cut short. */
  readonly #oddByte: Uint8Array;

  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.#units = codeUnitsOf(bytes);
    this.#oddByte = bytes.subarray(bytes.length - bytes.length % this.#units.width);
    const whole = this.#units.unpack(bytes);
    this.#byteOrderMark = BYTE_ORDER_MARK.exec(whole)?.[0] ?? "";
    const parts = whole.slice(this.#byteOrderMark.length).split(/(\r\n|\r|\n)/);
    this.#lineEnd = parts[1] ?? "\r\n";

    let section = this.#addSection(undefined, []);
    for (let index = 0; index < parts.length; index += 2) {
      const line = { text: parts[index], end: parts[index + 1] ?? "" };
      const text = line.text.trim();
      const heading = /^\[(.*)\]/s.exec(text)?.[1];
      if (heading !== undefined) {
        section = this.#addSection(heading, [line]);
      } else if (text.includes("=") && !text.startsWith(";")) {
        for (const before of section.trailer.splice(0)) section.lines.push(before);
        section.lines.push(line);
        const key = nameKey(text.slice(0, text.indexOf("=")));
        if (!section.keys.has(key)) section.keys.set(key, line);
      } else if (line.text || line.end) {
        section.trailer.push(line);
      }
    }
  }

  has(section: string): boolean {
    return this.#section(section) !== undefined;
  }

  get(section: string, key: string): string | undefined {
    const text = this.#section(section)?.keys.get(nameKey(this.#units.encode(key)))?.text;
    return text?.slice(text.indexOf("=") + 1).trim().replace(/^(["'])(.*)\1$/s, "$2");
  }

  /** Replaces the key's value, keeping its comment. Adds the key or the section if it is absent. */
  set({ section: name, key, value }: IniEntry): void {
    if (this.get(name, key) === value) return;
    const { encode } = this.#units;
    const section = this.#section(name) ?? this.#appendSection(encode(name));
    const line = section.keys.get(nameKey(encode(key)));
    if (line) {
      const [start] = /^[^=]*=[ \t]*/.exec(line.text)!;
      line.text = start + encode(value) + splitComment(line.text.slice(start.length)).comment;
    } else {
      const added = this.#lineAfter(section.lines.at(-1), encode(`${key}=${value}`));
      section.lines.push(added);
      section.keys.set(nameKey(encode(key)), added);
    }
  }

  toBytes(): Uint8Array {
    const lines = this.#sections.flatMap(({ lines, trailer }) => [...lines, ...trailer]);
    const packed = this.#units.pack(
      this.#byteOrderMark + lines.map(({ text, end }) => text + end).join(""),
    );
    return Uint8Array.from([...packed, ...this.#oddByte]);
  }

  #section(name: string): Section | undefined {
    return this.#byName.get(nameKey(this.#units.encode(name)));
  }

  #addSection(name: string | undefined, lines: Line[]): Section {
    const section = { lines, trailer: [], keys: new Map() };
    this.#sections.push(section);
    if (name !== undefined && !this.#byName.has(nameKey(name))) {
      this.#byName.set(nameKey(name), section);
    }
    return section;
  }

  #appendSection(name: string): Section {
    const { lines, trailer } = this.#sections.at(-1)!;
    return this.#addSection(name, [this.#lineAfter(trailer.at(-1) ?? lines.at(-1), `[${name}]`)]);
  }

  #lineAfter(before: Line | undefined, text: string): Line {
    if (before) before.end ||= this.#lineEnd;
    return { text, end: this.#lineEnd };
  }
}

function nameKey(name: string): string {
  return name.trim().toLowerCase();
}

/** Turns a file's bytes into a string of one character for each code unit, and back. */
interface CodeUnits {
  readonly width: number;
  unpack(bytes: Uint8Array): string;
  pack(units: string): Uint8Array;
  /** Encodes a text in the same way, so that it can be compared or inserted. */
  encode(text: string): string;
}

/**
 * ASCII is the same in every code page. Other characters in an action's name are written in UTF-8.
 */
const BYTE_UNITS: CodeUnits = {
  width: 1,
  unpack: latin1,
  pack: latin1Bytes,
  encode: (text) => BYTE_UNITS.unpack(new TextEncoder().encode(text)),
};

function utf16Units(littleEndian: boolean): CodeUnits {
  return {
    width: 2,
    unpack(bytes) {
      const view = viewOf(bytes);
      const unitAt = (index: number) =>
        String.fromCharCode(view.getUint16(2 * index, littleEndian));
      return Array.from({ length: bytes.length >> 1 }, (_, index) => unitAt(index)).join("");
    },
    pack(units) {
      const view = new DataView(new ArrayBuffer(2 * units.length));
      for (let index = 0; index < units.length; index++) {
        view.setUint16(2 * index, units.charCodeAt(index), littleEndian);
      }
      return new Uint8Array(view.buffer);
    },
    encode: (text) => text,
  };
}

/** Only a byte order mark makes a file UTF-16. */
function codeUnitsOf(bytes: Uint8Array): CodeUnits {
  const encoding = getBOMEncoding(bytes);
  return encoding?.startsWith("utf-16") ? utf16Units(encoding === "utf-16le") : BYTE_UNITS;
}
