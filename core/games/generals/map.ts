import { latin1 } from "../../bytes.ts";
import { type Chunk, ChunkReader } from "./chunks.ts";
import type { MapScripts, Script, ScriptGroup, Side } from "./scripts.ts";
import {
  type Action,
  type Condition,
  type Parameter,
  recogniseAction,
  recogniseCondition,
  type Stored,
} from "./vocabulary.ts";

/** The last version of each chunk that Zero Hour writes. Later games kept the container. */
const NEWEST_VERSIONS = new Map([
  ["SidesList", 3],
  ["ScriptGroup", 2],
  ["Script", 2],
  ["Condition", 4],
  ["ScriptAction", 2],
  ["ScriptActionFalse", 2],
]);

const COORDINATE_TYPE = 16;

/**
 * Takes the scripts from an unpacked `.map` or `.scb`. `decode` turns names and labels into text;
 * by default each byte is one character.
 */
export function parseMap(
  bytes: Uint8Array,
  file: string,
  decode: (bytes: Uint8Array) => string = latin1,
): MapScripts {
  return { file, sides: new MapParser(bytes, file, decode).sides() };
}

class MapParser {
  readonly #reader: ChunkReader;
  readonly #text: () => string;

  constructor(bytes: Uint8Array, file: string, decode: (bytes: Uint8Array) => string) {
    this.#reader = new ChunkReader(bytes, file);
    this.#text = () => decode(this.#reader.string());
  }

  sides(): Side[] {
    let sides: Side[] | undefined;
    const PlayerScriptsList = () => {
      sides ??= [];
      this.#children({ ScriptList: () => sides!.push(this.#side()) });
    };
    this.#children({
      PlayerScriptsList,
      SidesList: ({ version }) => {
        sides ??= [];
        this.#skipPlayersAndTeams(version);
        this.#children({ PlayerScriptsList });
      },
    });
    if (!sides) throw this.#reader.error("The file ends before its list of players and scripts");
    return sides;
  }

  /** Reads the chunks that are named here, and passes over the rest. */
  #children(readers: Readonly<Record<string, (chunk: Chunk) => void>>): void {
    this.#reader.eachChunk((chunk) => {
      const { name, version, offset } = chunk;
      if (!Object.hasOwn(readers, name)) return;
      if (version > (NEWEST_VERSIONS.get(name) ?? Infinity)) {
        throw this.#reader.error(`${name} version ${version} belongs to a later game`, {
          offset,
          cure: "Only the maps of Generals and Zero Hour can be read",
        });
      }
      readers[name](chunk);
    });
  }

  #skipPlayersAndTeams(version: number): void {
    const reader = this.#reader;
    const skipBuilding = () => {
      reader.skipString();
      reader.skipString();
      reader.skip(21);
      if (version < 3) return;
      reader.skipString();
      reader.skip(7);
    };
    reader.list(() => {
      reader.skipDictionary();
      reader.list(skipBuilding);
    });
    if (version >= 2) reader.list(() => reader.skipDictionary());
  }

  #side(): Side {
    const scripts: Script[] = [];
    const groups: ScriptGroup[] = [];
    this.#children({
      Script: (chunk) => scripts.push(this.#script(chunk)),
      ScriptGroup: (chunk) => groups.push(this.#group(chunk)),
    });
    return { scripts, groups };
  }

  #group({ version }: Chunk): ScriptGroup {
    const name = this.#text();
    const active = this.#reader.flag();
    const subroutine = version >= 2 && this.#reader.flag();
    const scripts: Script[] = [];
    this.#children({ Script: (chunk) => scripts.push(this.#script(chunk)) });
    return { name, active, subroutine, scripts };
  }

  #script({ version }: Chunk): Script {
    const reader = this.#reader;
    const name = this.#text();
    for (let comment = 0; comment < 3; comment++) reader.skipString();
    const [active, oneShot, _easy, onNormal, _hard, subroutine] = [...reader.bytes(6)].map(Boolean);
    const delaySeconds = version >= 2 ? reader.i32() : 0;

    const alternatives: Condition[][] = [];
    const actions: Action[] = [];
    const falseActions: Action[] = [];
    const action = (chunk: Chunk) => recogniseAction(this.#stored({ named: chunk.version >= 2 }));
    this.#children({
      OrCondition: () => alternatives.push(this.#conditions()),
      ScriptAction: (chunk) => actions.push(action(chunk)),
      ScriptActionFalse: (chunk) => falseActions.push(action(chunk)),
    });
    const switches = { active, oneShot, onNormal, subroutine };
    return { name, ...switches, delaySeconds, alternatives, actions, falseActions };
  }

  #conditions(): Condition[] {
    const conditions: Condition[] = [];
    this.#children({
      Condition: ({ version }) =>
        conditions.push(recogniseCondition(this.#stored({ named: version >= 4 }))),
    });
    return conditions;
  }

  #stored({ named }: { named: boolean }): Stored {
    const number = this.#reader.i32();
    const name = named ? this.#reader.keyName() : "";
    return { number, name, parameters: this.#reader.list(() => this.#parameter()) };
  }

  #parameter(): Parameter {
    const reader = this.#reader;
    if (reader.i32() !== COORDINATE_TYPE) {
      return { int: reader.i32(), real: reader.f32(), text: this.#text() };
    }
    reader.skip(12);
    return { int: 0, real: 0, text: "" };
  }
}
