import { DIFFICULTIES } from "../../../difficulty.ts";
import { lazy } from "../../../lazy.ts";
import { type Chunk, ChunkReader, type Decode } from "./chunks.ts";
import { readLayout } from "./layout.ts";
import type { MapScripts, Script, ScriptGroup, Side } from "./scripts.ts";
import { readPlayersAndTeams } from "./teams.ts";
import {
  type Action,
  type Condition,
  NO_PARAMETER,
  type Parameter,
  recogniseAction,
  recogniseCondition,
  type Stored,
} from "./vocabulary.ts";

const COORDINATE_TYPE = 16;

/**
 * Takes the scripts from an unpacked `.map` or `.scb`. `decode` turns names and labels into text;
 * by default each byte is one character.
 */
export function parseMap(bytes: Uint8Array, file: string, decode?: Decode): MapScripts {
  const open = () => new ChunkReader(bytes, file, decode);
  return { file, sides: readSides(open()), layout: lazy(() => readLayout(open, file)) };
}

function readSides(reader: ChunkReader): Side[] {
  let sides: Side[] | undefined;
  const PlayerScriptsList = () => {
    sides ??= [];
    reader.children({ ScriptList: () => sides!.push(readSide(reader)) });
  };
  reader.children({
    PlayerScriptsList,
    SidesList: (chunk) => {
      sides ??= [];
      readPlayersAndTeams(reader, chunk, () => false);
      reader.children({ PlayerScriptsList });
    },
  });
  if (!sides) throw reader.error("The file ends before its list of players and scripts");
  return sides;
}

function readSide(reader: ChunkReader): Side {
  const scripts: Script[] = [];
  const groups: ScriptGroup[] = [];
  reader.children({
    Script: (chunk) => scripts.push(readScript(reader, chunk)),
    ScriptGroup: (chunk) => groups.push(readGroup(reader, chunk)),
  });
  return { scripts, groups };
}

function readGroup(reader: ChunkReader, { version }: Chunk): ScriptGroup {
  const name = reader.string();
  const active = reader.flag();
  const subroutine = version >= 2 && reader.flag();
  const scripts: Script[] = [];
  reader.children({ Script: (chunk) => scripts.push(readScript(reader, chunk)) });
  return { name, active, subroutine, scripts };
}

function readScript(reader: ChunkReader, { version }: Chunk): Script {
  const name = reader.string();
  for (let comment = 0; comment < 3; comment++) reader.skipString();
  const active = reader.flag();
  const oneShot = reader.flag();
  const difficulties = DIFFICULTIES.filter(() => reader.flag());
  const subroutine = reader.flag();
  const delaySeconds = version >= 2 ? reader.i32() : 0;

  const alternatives: Condition[][] = [];
  const actions: Action[] = [];
  const falseActions: Action[] = [];
  const action = (chunk: Chunk) =>
    recogniseAction(readStored(reader, { named: chunk.version >= 2 }));
  reader.children({
    OrCondition: () => alternatives.push(readConditions(reader)),
    ScriptAction: (chunk) => actions.push(action(chunk)),
    ScriptActionFalse: (chunk) => falseActions.push(action(chunk)),
  });
  return {
    name,
    active,
    oneShot,
    difficulties,
    subroutine,
    delaySeconds,
    alternatives,
    actions,
    falseActions,
  };
}

function readConditions(reader: ChunkReader): Condition[] {
  const conditions: Condition[] = [];
  reader.children({
    Condition: ({ version }) =>
      conditions.push(recogniseCondition(readStored(reader, { named: version >= 4 }))),
  });
  return conditions;
}

function readStored(reader: ChunkReader, { named }: { named: boolean }): Stored {
  const number = reader.i32();
  const name = named ? reader.keyName() : "";
  return { number, name, parameters: reader.list(() => readParameter(reader)) };
}

function readParameter(reader: ChunkReader): Parameter {
  if (reader.i32() === COORDINATE_TYPE) {
    return { ...NO_PARAMETER, place: { x: reader.real(), y: reader.real(), z: reader.real() } };
  }
  return {
    int: reader.i32(),
    real: reader.real(),
    text: reader.string(),
    place: NO_PARAMETER.place,
  };
}
