// Builders of small Generals files: maps, string tables and archives.
import { Buffer } from "node:buffer";
import {
  type Bytes,
  f32,
  join,
  type Keys,
  type LayoutPlan,
  objectChunks,
  raw,
  string,
  terrainChunks,
  u16,
  u32,
  u8,
} from "./generals_layout.ts";
import { ACTION_NUMBERS, CONDITION_NUMBERS } from "./generals_opcodes.ts";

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
  /** All three unless given. */
  difficulties?: string[];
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
  layout?: LayoutPlan;
}

const bigEndian = (value: number) => u32(value).reverse();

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

  const dictionary = (keys: Keys) =>
    join(
      u16(Object.keys(keys).length),
      ...Object.entries(keys).map(([name, value]) => {
        if (typeof value === "string") return join(key(name, 3), string(value));
        return typeof value === "number"
          ? join(key(name, 1), u32(value))
          : join(key(name, 0), u8(value));
      }),
    );

  const parameter = (value: string | number | number[]) => {
    if (Array.isArray(value)) return join(u32(16), f32(...value));
    if (typeof value === "string") return join(u32(10, 0), f32(0), string(value));
    return join(u32(0, value), f32(value), string(""));
  };
  const call = (kind: string, version: number) => ([name, ...parameters]: Call) =>
    chunk(kind, numbersOnly ? version - 1 : version, [
      u32((kind === "Condition" ? CONDITION_NUMBERS : ACTION_NUMBERS).get(name) ?? 999),
      numbersOnly ? u8() : key(name, 3),
      u32(parameters.length),
      ...parameters.map(parameter),
    ]);
  const script = (plan: ScriptPlan) => {
    const { active = true, oneShot = true, difficulties, subroutine = false } = plan;
    const alternatives: Call[][] = [plan.if ?? [["CONDITION_TRUE"]], ...plan.or ?? []];
    return chunk("Script", 2, [
      ...[plan.name, "A comment", "", ""].map(string),
      u8(
        active,
        oneShot,
        ...["easy", "normal", "hard"].map((level) => difficulties?.includes(level) ?? true),
        subroutine,
      ),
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
    const player = join(
      ...[u16(4), key("playerName", 3), string("Plyr"), key("playerIsHuman", 0), u8(1)],
      ...[
        key("playerFaction", 3),
        string("FactionChina"),
        key("playerDisplayName", 4),
        u16(1),
        u16(80),
      ],
    );
    const building = join(
      string("A"),
      string("B"),
      new Uint8Array(21),
      string(""),
      u8(...Array(7).fill(0)),
    );
    const players = sides.map(() => join(player, u32(1), building));
    const { layout } = options;
    const teams = (layout?.teams ?? [{ teamName: "team" }]).map(dictionary);
    body = join(
      ...terrainChunks(layout ?? {}, { chunk, dictionary }),
      chunk("SidesList", sidesVersion, [
        u32(sides.length),
        ...players,
        u32(teams.length),
        ...teams,
        body,
      ]),
      ...layout ? objectChunks(layout, { chunk, dictionary }) : [],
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
