// The strings, movies and levels that a map's script asks for by name.
import { stemOf } from "../../paths.ts";
import type { Call, FunctionDefinition, Script, Statement } from "./jass/syntax.ts";
import {
  constantsAmong,
  descendants,
  type Node,
  nodesByFunction,
  nodesOfKind,
  reachable,
  SLEEPS,
  textOf,
} from "./script_walk.ts";
import { stringId } from "../../text/wts.ts";

/** A movie or a level. */
export interface NameUse {
  /** Absent if the script works it out while it runs. */
  readonly name?: string;
  readonly line: number;
  /** Why a queued movie never plays: the map is never left, or has been left already. */
  readonly unplayed?: "no-exit" | "after-exit";
}

export interface ScriptUses {
  readonly labels: readonly {
    readonly label: string;
    readonly id: number;
    readonly line: number;
  }[];
  /** The other texts that are written in the script. */
  readonly literals: readonly { readonly value: string; readonly line: number }[];
  readonly levels: readonly NameUse[];
  readonly movies: readonly NameUse[];
}

type Kind = "movie" | "level";

/** A function that takes a movie's or a level's name, and the place of that argument. */
interface NameParameter {
  readonly kind: Kind;
  readonly argument: number;
}

const NAME_PARAMETERS: Record<string, NameParameter> = {
  PlayCinematic: { kind: "movie", argument: 0 },
  ChangeLevel: { kind: "level", argument: 0 },
  SetNextLevelBJ: { kind: "level", argument: 0 },
  SaveAndChangeLevelBJ: { kind: "level", argument: 1 },
};

/** What `SetCinematicAvailableBJ` plays, by the end of its index's name and in that index's order. */
const STOCK_MOVIES = Object.entries({
  TOP: "TutorialOp",
  HOP: "HumanOp",
  HED: "HumanEd",
  OOP: "OrcOp",
  OED: "OrcEd",
  UOP: "UndeadOp",
  UED: "UndeadEd",
  NOP: "NightElfOp",
  NED: "NightElfEd",
  XOP: "IntroX",
  XED: "OutroX",
});

const LEAVES_AT_ONCE = /^(ChangeLevel|EndGame|EndGameBJ|RestartGame|SaveAndChangeLevelBJ)$/;
/** The functions of common.j and Blizzard.j that can lead to one of those, or to a saved game. */
const LEAVES_LATER = [
  /^(Custom|Melee\w*?)(Victory|Defeat|Victors)/,
  /^(GameOverDialogBJ|RemovePlayerPreserveUnitsBJ|DialogAddQuitButton)$/,
  /^(SaveAndLoad|Load|Reload)Game(BJ)?$/,
];

const known = new WeakMap<Script, ScriptUses>();

export function usesOf(script: Script): ScriptUses {
  return known.getOrInsertComputed(script, findUses);
}

function findUses(script: Script): ScriptUses {
  const bodies = nodesByFunction(script);
  const globals = constantsAmong(script.globals, nodesOfKind(bodies, "set"));
  // Few maps play a movie, so these are worked out only for one that does.
  let running: ReadonlySet<string> | undefined;
  let canLeave: boolean | undefined;
  const late = new Map<readonly Statement[], Set<Node>>();
  function whyUnplayed(call: Call, { name, body }: FunctionDefinition): NameUse["unplayed"] {
    running ??= reachable(script, bodies);
    if (!running.has(name)) return undefined;
    canLeave ??= [...running].some((each) => bodies.get(each)!.some(mayLeave));
    return !canLeave
      ? "no-exit"
      : late.getOrInsertComputed(body, () => new Set(afterExit(body))).has(call)
      ? "after-exit"
      : undefined;
  }

  const nameParameters = new Map(Object.entries(NAME_PARAMETERS));
  const uses: Record<Kind, NameUse[]> = { movie: [], level: [] };
  const takesName = (node: Node): node is Call =>
    node.kind === "call" &&
    (nameParameters.has(node.name) || node.name === "SetCinematicAvailableBJ");
  for (const definition of script.functions) {
    const { name: caller, parameters, locals } = definition;
    const inside = bodies.get(caller)!;
    if (!inside.some(takesName)) continue;
    // A parameter is never a constant, because the caller gives its text.
    const variables = [...parameters.map((each) => ({ ...each, type: "" })), ...locals];
    const constants = constantsAmong(variables, inside, globals);
    const add = (kind: Kind, call: Call, name: string | undefined) => {
      const unplayed = kind === "movie" ? whyUnplayed(call, definition) : undefined;
      if (name !== "") uses[kind].push({ name, line: call.line, ...unplayed && { unplayed } });
    };

    for (const call of inside.filter((node) => node.kind === "call")) {
      if (call.name === "SetCinematicAvailableBJ") add("movie", call, stockMovie(call));
      const parameter = nameParameters.get(call.name);
      const argument = parameter && call.args[parameter.argument];
      if (!parameter || !argument) continue;
      const passed = parameters.findIndex(({ name }) =>
        argument.kind === "variable" && argument.name === name
      );
      // A function that hands on its own parameter is judged where it is called.
      if (passed >= 0 && !nameParameters.has(caller)) {
        nameParameters.set(caller, { kind: parameter.kind, argument: passed });
      } else add(parameter.kind, call, textOf(argument, constants));
    }
  }

  const strings = [
    ...descendants(script.globals.map(({ value }) => value)).filter((node) =>
      node.kind === "string"
    ),
    ...nodesOfKind(bodies, "string"),
  ];
  const literals = strings.filter(({ value }) => stringId(value) === undefined);
  const labels = strings.flatMap(({ value, line }) => {
    const id = stringId(value);
    return id === undefined ? [] : [{ label: value, id, line }];
  });
  return { labels, literals, movies: uses.movie, levels: uses.level };
}

function mayLeave(node: Node): boolean {
  return (node.kind === "call" || node.kind === "code") &&
    [LEAVES_AT_ONCE, ...LEAVES_LATER].some((names) => names.test(node.name));
}

/** What a function would do after it has left the map and then slept, by when the map is gone. */
function afterExit(body: readonly Statement[]): Node[] {
  const calls = (names: RegExp) => (node: Node) => node.kind === "call" && names.test(node.name);
  const exit = body.findIndex(calls(LEAVES_AT_ONCE));
  const sleep = exit < 0 ? -1 : body.slice(exit).findIndex(calls(SLEEPS));
  return sleep < 0 ? [] : descendants(body.slice(exit + sleep));
}

function stockMovie({ args: [, index] }: Call): string | undefined {
  if (index?.kind === "integer") return STOCK_MOVIES[index.value]?.[1];
  if (index?.kind !== "variable") return undefined;
  return STOCK_MOVIES.find(([suffix]) => index.name === `bj_CINEMATICINDEX_${suffix}`)?.[1];
}

/** Whether Blizzard.j knows the movie by name, or it is the one that only the front end plays. */
export function isStockMovie(name: string): boolean {
  const movies = ["TutorialIn", ...STOCK_MOVIES.map(([, movie]) => movie)];
  return movies.some((movie) => movie.toLowerCase() === stemOf(name).toLowerCase());
}
