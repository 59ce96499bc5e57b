import type { Difficulty } from "../../../difficulty.ts";
import { describePlace, type Place } from "../../../errors.ts";
import type { GameImports } from "../../../session/game.ts";
import { Clock } from "../runtime/clock.ts";
import type { Budget } from "../runtime/budget.ts";
import type { ScriptNames, Threads } from "../runtime/threads.ts";
import { plainText, referenceIn, stringId } from "../../../text/wts.ts";
import type { LabelledSound } from "../sound_labels.ts";
import type { Scenery } from "../terrain/scenery.ts";
import type { UnitType } from "./unit_type.ts";
import { Handles } from "./handles.ts";

export type Race = "Human" | "Orc" | "Undead" | "NightElf";

/** What natives know of a map, beside its script. */
export interface MapFacts {
  /** The texts of `war3map.wts`. */
  readonly strings: (id: number) => string | undefined;
  /** Whose progress it reads and writes: `roc`, `tft`, or a custom campaign's. */
  readonly edition: string;
  /** What `GetGameDifficulty` answers at first. Normal unless given. */
  readonly difficulty?: Difficulty;
  /** How many players it can have, which depends on its editor. 24 unless given. */
  readonly playerSlots?: 12 | 24;
  /** Its terrain and doodads. Without them it is flat, and the still backdrop shows. */
  readonly scenery?: Scenery;
  /** A type of unit by its id, such as `hfoo`. */
  readonly unitType?: (id: string) => UnitType;
  /** The sound that a label such as `QuestNew` stands for. */
  readonly soundOf?: (label: string) => LabelledSound | undefined;
  /** The tracks that a music name stands for. Without any, the name is taken for a file's. */
  readonly playlist?: (name: string, race?: Race) => readonly string[];
}

/** What a call on the session costs in instructions, so that no script can flood the trace. */
const OUTPUT_WORK = 5000;
const MAX_WARNINGS = 20;

type RunningScript = Pick<NativeContext, "threads" | "names" | "budget" | "clock">;

/** One running map, as its natives see it. Each topic keeps its own state, through `topicState`. */
export class NativeContext {
  readonly threads: Threads;
  readonly names: ScriptNames;
  readonly budget: Budget;
  /** The clock by which threads sleep. It never stands still. */
  readonly clock: Clock;
  readonly map: MapFacts;
  /** For reading, and for what is done at most once a frame. Otherwise use `output`. */
  readonly imports: GameImports;
  readonly handles: Handles;
  /** The clock of timers, which stands still under `PauseGame`. */
  readonly gameClock: Clock;
  gamePaused = false;
  /** The state of each topic, by its number. */
  readonly topics: (object | undefined)[] = [];
  /** The reference by which each text was last looked up. */
  readonly #labels = new Map<string, string>();
  readonly #warned = new Set<string>();

  constructor(
    { threads, names, budget, clock }: RunningScript,
    map: MapFacts,
    imports: GameImports,
  ) {
    this.threads = threads;
    this.names = names;
    this.budget = budget;
    this.clock = clock;
    this.handles = new Handles(threads);
    this.map = map;
    this.imports = imports;
    this.gameClock = new Clock(budget);
  }

  /** The session's imports, for one call that counts against the script's budget. */
  output(): GameImports {
    this.budget.spend(OUTPUT_WORK);
    return this.imports;
  }

  /** A text with its `TRIGSTR_` reference looked up. One that is missing stays as it is. */
  lookUp(text: string): string {
    const id = stringId(text);
    if (id === undefined) return text;
    const found = this.map.strings(id);
    if (found === undefined) {
      this.warn(`war3map.wts has no STRING ${id}, which the script shows`);
    }
    if (found !== undefined) this.#labels.set(found, text);
    this.budget.spend(found?.length ?? 0);
    return found ?? text;
  }

  /** The `TRIGSTR_` reference that a text is, or that it came from through `GetLocalizedString`. */
  labelOf(text: string): string | undefined {
    return referenceIn(this.#labels.get(text) ?? text);
  }

  /** A text as it reads on screen. */
  shown(text: string): string {
    return plainText(this.lookUp(text));
  }

  /** Warns of each problem once, up to a limit. True if the warning was given. */
  warn(problem: string, at: Place = { file: this.names.file }): boolean {
    const message = `${describePlace(at)}: ${problem}`;
    if (this.#warned.size >= MAX_WARNINGS || this.#warned.has(message)) return false;
    this.#warned.add(message);
    const last = this.#warned.size === MAX_WARNINGS;
    this.imports.warn(last ? `${message} (no more will be shown for this map)` : message);
    return true;
  }
}

let topicCount = 0;

/** Makes the function by which a topic's natives reach their state in a running map. */
export function topicState<State extends object>(
  create: (context: NativeContext) => State,
): (context: NativeContext) => State {
  const topic = topicCount++;
  return (context) => (context.topics[topic] ??= create(context)) as State;
}
