// Builders of small Generals files: maps, string tables and archives.
import { Buffer } from "node:buffer";
import { ACTIONS, CONDITIONS } from "../../core/games/generals/vocabulary.ts";

/** A condition or an action: its name, then its parameters. Three numbers make a coordinate. */
export type Call = readonly [name: string, ...parameters: (string | number | number[])[]];

export interface ScriptPlan {
  name: string;
  /** All must hold. True unless given. */
  if?: Call[];
  /** Further alternatives. */
  or?: Call[][];
  then?: Call[];
  else?: Call[];
  active?: boolean;
  /** True unless given, as in WorldBuilder. */
  oneShot?: boolean;
  onNormal?: boolean;
  subroutine?: boolean;
  delaySeconds?: number;
}

export interface GroupPlan {
  name: string;
  scripts: ScriptPlan[];
  active?: boolean;
  subroutine?: boolean;
}

export interface MapOptions {
  /** The scripts of the sides after the first. */
  otherSides?: (ScriptPlan | GroupPlan)[][];
  /** `map` is wrapped in RefPack, as real ones are. `bare` is a map with no wrapper. */
  form?: "map" | "bare" | "scb";
  /** As old files are: conditions and actions by number alone. */
  numbersOnly?: boolean;
  sidesVersion?: number;
}

type Bytes = Uint8Array;
const join = (...parts: Bytes[]): Bytes => new Uint8Array(Buffer.concat(parts));
/** One byte for each character, so that a test can spell out any code page. */
const raw = (text: string): Bytes => Buffer.from(text, "latin1");
const u8 = (...values: (number | boolean)[]) => Uint8Array.from(values, Number);
const u16 = (value: number) => new Uint8Array(Uint16Array.of(value).buffer);
const u32 = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
const f32 = (...values: number[]) => new Uint8Array(Float32Array.from(values).buffer);
const bigEndian = (value: number) => u32(value).reverse();
const string = (text: string) => join(u16(text.length), raw(text));

const NUMBERS = new Map(
  Object.entries({ ...ACTIONS, ...CONDITIONS }).map(([name, [number]]) => [name, number]),
);

/** A map whose first side has these scripts and groups. */
export function buildMap(plans: (ScriptPlan | GroupPlan)[], options: MapOptions = {}): Bytes {
  const { otherSides = [], form = "map", numbersOnly = false, sidesVersion = 3 } = options;
  const names: string[] = [];
  const id = (name: string) => names.indexOf(name) + 1 || names.push(name);
  const key = (name: string, type: number) => u32(id(name) << 8 | type);
  const chunk = (name: string, version: number, parts: Bytes[]) => {
    const payload = Buffer.concat(parts);
    return join(u32(id(name)), u16(version), u32(payload.length), payload);
  };

  const parameter = (value: string | number | number[]) => {
    if (Array.isArray(value)) return join(u32(16), f32(...value));
    if (typeof value === "string") return join(u32(10, 0), f32(0), string(value));
    return join(u32(0, value), f32(value), string(""));
  };
  const call = (kind: string, version: number) => ([name, ...parameters]: Call) =>
    chunk(kind, numbersOnly ? version - 1 : version, [
      u32(NUMBERS.get(name) ?? 999),
      numbersOnly ? u8() : key(name, 3),
      u32(parameters.length),
      ...parameters.map(parameter),
    ]);
  const script = (plan: ScriptPlan) => {
    const { active = true, oneShot = true, onNormal = true, subroutine = false } = plan;
    const alternatives: Call[][] = [plan.if ?? [["CONDITION_TRUE"]], ...plan.or ?? []];
    return chunk("Script", 2, [
      ...[plan.name, "A comment", "", ""].map(string),
      u8(active, oneShot, true, onNormal, true, subroutine),
      u32(plan.delaySeconds ?? 0),
      ...alternatives.map((all) => chunk("OrCondition", 1, all.map(call("Condition", 4)))),
      ...(plan.then ?? []).map(call("ScriptAction", 2)),
      ...(plan.else ?? []).map(call("ScriptActionFalse", 2)),
    ]);
  };
  const group = ({ name, active = true, subroutine = false, scripts }: GroupPlan) =>
    chunk("ScriptGroup", 2, [string(name), u8(active, subroutine), ...scripts.map(script)]);
  const side = (list: (ScriptPlan | GroupPlan)[]) =>
    chunk("ScriptList", 1, list.map((plan) => "scripts" in plan ? group(plan) : script(plan)));

  const sides = [plans, ...otherSides];
  let body = chunk("PlayerScriptsList", 5, sides.map(side));
  if (form !== "scb") {
    const dictionary = join(
      ...[u16(4), key("playerName", 3), string("Plyr"), key("playerIsHuman", 0), u8(1)],
      ...[key("playerColor", 1), u32(7), key("playerDisplayName", 4), u16(1), u16(80)],
    );
    const building = join(
      string("A"),
      string("B"),
      new Uint8Array(21),
      string(""),
      u8(...Array(7).fill(0)),
    );
    const players = sides.map(() => join(dictionary, u32(1), building));
    body = join(
      chunk("HeightMapData", 4, [new Uint8Array(40)]),
      chunk("SidesList", sidesVersion, [u32(sides.length), ...players, u32(1), dictionary, body]),
    );
  }
  const table = names.map((name, index) => join(u8(name.length), raw(name), u32(index + 1)));
  const whole = join(raw("CkMp"), u32(names.length), ...table, body);
  return form === "map" ? wrapInRefPack(whole) : whole;
}

/** A valid `EAR` wrapper that saves no room: it uses only the commands for literals. */
export function wrapInRefPack(bytes: Bytes): Bytes {
  const parts = [raw("EAR\0"), u32(bytes.length), u8(0x90, 0xfb), bigEndian(bytes.length)];
  let at = 0;
  while (bytes.length - at > 3) {
    const count = Math.min(112, (bytes.length - at) & ~3);
    parts.push(u8(0xe0 + count / 4 - 1), bytes.subarray(at, at += count));
  }
  return new Uint8Array(
    Buffer.concat([...parts, u8(0xfc + bytes.length - at), bytes.subarray(at)]),
  );
}

/** A `.csf`. A label may have no string, or several. */
export function buildCsf(
  texts: Record<string, string | readonly (string | { text: string; speech: string })[]>,
): Bytes {
  const entries = Object.entries(texts).map(([label, value]) => {
    const strings = (typeof value === "string" ? [value] : value).map((each) => {
      const { text, speech } = typeof each === "string" ? { text: each, speech: "" } : each;
      const units = Buffer.from(text, "utf16le").map((byte) => ~byte);
      const tail = speech ? [u32(speech.length), raw(speech)] : [];
      return join(raw(speech ? "WRTS" : " RTS"), u32(text.length), units, ...tail);
    });
    return join(raw(" LBL"), u32(strings.length, label.length), raw(label), ...strings);
  });
  const header = join(raw(" FSC"), u32(3, entries.length, entries.length, 0, 0));
  return new Uint8Array(Buffer.concat([header, ...entries]));
}

/** A `.str`, with Windows line ends. */
export function buildStr(texts: Record<string, string>): string {
  const quoted = (text: string) => text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n");
  return Object.entries(texts)
    .map(([label, text]) => `${label}\r\n"${quoted(text)}"\r\nEND\r\n`)
    .join("\r\n");
}

/** A `.big`. */
export function buildBig(members: Record<string, string | Bytes>): Bytes {
  const files = Object.entries(members).map(([path, content]) => ({
    path,
    bytes: typeof content === "string" ? new TextEncoder().encode(content) : content,
  }));
  const indexEnd = files.reduce((end, { path }) => end + 9 + path.length, 16);
  let offset = indexEnd;
  const index = files.map(({ path, bytes }) => {
    const entry = join(bigEndian(offset), bigEndian(bytes.length), raw(`${path}\0`));
    offset += bytes.length;
    return entry;
  });
  const header = join(raw("BIGF"), u32(offset), bigEndian(files.length), bigEndian(indexEnd));
  return new Uint8Array(Buffer.concat([header, ...index, ...files.map(({ bytes }) => bytes)]));
}
