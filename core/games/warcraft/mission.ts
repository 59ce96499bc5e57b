import type { CutsceneOutline, CutsceneSignals } from "../../cutscenes/outline.ts";
import { describePlace, InputError, type Place } from "../../errors.ts";
import type { Camera } from "../../frame/stage_shot.ts";
import { lazy } from "../../lazy.ts";
import { MAX_CUTSCENE_FRAMES } from "../../session/cutscene_run.ts";
import { stageScene } from "../../stage/scene.ts";
import type { GameImports, LoadedMap, Mission, Scene, Viewport } from "../../session/game.ts";
import { CutscenePlayer } from "./cutscenes/cutscene_player.ts";
import type { MapStrings } from "./cutscenes/lines.ts";
import { outlinesOf } from "./cutscenes/outlines.ts";
import type { RunningMap } from "./cutscenes/running_map.ts";
import { SceneRunner } from "./cutscenes/scene_runner.ts";
import { TriggerGraph } from "./cutscenes/trigger_graph.ts";
import { OutOfBudget } from "./runtime/budget.ts";
import { Clock } from "./runtime/clock.ts";
import { compile } from "./jass/compile.ts";
import { Machine } from "./jass/machine.ts";
import type { NativeSlot, Program } from "./jass/program.ts";
import type { Script } from "./jass/syntax.ts";
import { coerce, NULL, type Value } from "./runtime/values.ts";
import { describeWaiting, runTrigger, winMap } from "./mission_console.ts";
import { CONSTANTS } from "./natives/constants.ts";
import { updateDialog } from "./natives/dialogs.ts";
import { raise, raiseRealChanged } from "./natives/events.ts";
import { updateFade } from "./natives/filter.ts";
import { callInert } from "./natives/inert.ts";
import type { Native } from "./natives/native.ts";
import { players, seatPlayers } from "./natives/players.ts";
import { isSceneRunning } from "./natives/controls.ts";
import { BUILT_INS, findNative } from "./natives/table.ts";
import { checkTimeOfDay } from "./natives/daylight.ts";
import { gameCamera } from "./natives/game_camera.ts";
import { checkAreas } from "./natives/regions.ts";
import { noteCause } from "./natives/triggers.ts";
import { stepUnits } from "./natives/unit.ts";
import { shotOf } from "./shot.ts";
import { type MapFacts, NativeContext } from "./natives/context.ts";

export interface WarcraftMap extends MapFacts {
  /** `common.j` and `Blizzard.j` if there are any, then the map's own script. */
  readonly scripts: readonly Script[];
  /** Where the words of a string of `war3map.wts` begin. */
  readonly placeOfString?: (id: number) => Place | undefined;
}

interface CompiledMap extends Required<Pick<LoadedMap, "start" | "cutscenes">> {
  /** The work of `cutscenes`, in shorter parts. */
  readonly cutsceneSteps: readonly (() => unknown)[];
}

/** What a call of a native costs, in instructions. */
const NATIVE_WORK = 10;

const OVERWORKED = "the script was stopped, because it asks for more work than the frames allow";

/** What playing cutscenes needs to know of a map. Each is worked out once. */
interface MapAnalysis {
  graph(): TriggerGraph;
  /** The functions in which the opening starts threads, in that order. */
  opening(): ReadonlySet<string>;
}

/** Imports that do nothing, for a run that only finds out about the map. */
const NO_IMPORTS = new Proxy({ random: () => 0 } as GameImports, {
  get: (given, name: keyof GameImports) => given[name] ?? (() => {}),
});

/**
 * Makes a Mission of a map's script, and the outlines of its cutscenes, which are worked out when
 * first asked for. A script that cannot run is an InputError, thrown here.
 */
export function compileMap(
  { scripts, placeOfString, ...facts }: WarcraftMap,
): CompiledMap {
  const program = compile(scripts, BUILT_INS);
  if (program.functions.get("main")?.kind !== "routine") {
    throw new InputError("The script has no function main", {
      at: { file: program.mapFile },
      cure: 'A map begins in "function main takes nothing returns nothing".',
    });
  }
  const start = (imports: GameImports) => new WarcraftMission(program, facts, analysis, imports);
  const analysis: MapAnalysis = {
    graph: lazy(() => new TriggerGraph(scripts.at(-1)!)),
    opening: lazy(() => start(NO_IMPORTS).playOpening()),
  };
  const cutscenes = lazy(() => start(NO_IMPORTS).outlines({ ...facts, placeOfString }));
  return { start, cutscenes, cutsceneSteps: [analysis.graph, analysis.opening, cutscenes] };
}

class WarcraftMission implements Mission {
  readonly #machine: Machine;
  readonly #context: NativeContext;
  readonly #natives: readonly (Native | undefined)[];
  /** A command or an answer may come before `step`, and then begins the frame itself. */
  #phase: "new" | "in-frame" | "between-frames" | "stopped" = "new";
  #hasEscape = false;
  #isWon = false;
  readonly #analysis: MapAnalysis;
  #scenes?: SceneRunner;

  constructor(program: Program, map: MapFacts, analysis: MapAnalysis, imports: GameImports) {
    this.#analysis = analysis;
    const machine = new Machine(program, {
      callNative: (slot, args) => this.#callNative(slot, args),
      realChanged: (slot) => raiseRealChanged(this.#context, slot.name),
      fault: (cause, at, main) => {
        const isNew = this.#context.warn(
          `${main ? "main" : "A thread"} died, because ${cause}`,
          at,
        );
        if (isNew || main) imports.trace("thread-died", { at: describePlace(at), cause, main });
      },
    });
    this.#natives = program.natives.map(({ name }) => findNative(name));
    const { names, budget, clock } = this.#machine = machine;
    this.#context = new NativeContext({ threads: machine, names, budget, clock }, map, imports);
    // The players get their handles first, because the script may use up the limit.
    players(this.#context);
  }

  step(): void {
    this.#enter(this.#endFrame);
  }

  draw(viewport: Viewport): Scene {
    return stageScene(viewport, this.#context.map.scenery?.set(), shotOf(this.#context));
  }

  camera(): Camera {
    return gameCamera(this.#context).view();
  }

  win(): void {
    // A map is won once. Its victory trigger would queue the movie again.
    if (this.#isWon) return;
    this.#enter(() => winMap(this.#context, this.#machine));
    this.#isWon = true;
  }

  trigger(name: string): void {
    this.#enter(() => runTrigger(this.#context, this.#machine, name));
  }

  cutscene(name: string, signals: CutsceneSignals): void {
    const opening = this.#analysis.opening();
    this.#scenes = new CutscenePlayer(this.#runningMap, { name, signals, opening });
  }

  /** Runs the first frame, in which a map registers its triggers' events and makes its units. */
  outlines(strings: MapStrings): CutsceneOutline[] {
    this.step();
    return outlinesOf(this.#runningMap, strings, this.#analysis.opening());
  }

  playOpening(): ReadonlySet<string> {
    const scenes = this.#scenes = new SceneRunner(this.#runningMap);
    for (let frame = 0; frame < MAX_CUTSCENE_FRAMES && !scenes.isOver; frame++) this.step();
    return scenes.begun;
  }

  get #runningMap(): RunningMap {
    return { context: this.#context, machine: this.#machine, graph: this.#analysis.graph() };
  }

  waitingFor(): readonly string[] {
    return this.#phase === "stopped" ? [OVERWORKED] : describeWaiting(this.#context, this.#machine);
  }

  /** Runs script code: it begins the frame first, and stops a script that asks for too much work. */
  readonly #enter = (work: () => void): void => {
    if (this.#phase === "stopped") return;
    try {
      this.#beginFrame();
      work();
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      this.#stop();
    }
  };

  #beginFrame(): void {
    const machine = this.#machine;
    const { gameClock } = this.#context;
    const before = this.#phase;
    this.#phase = "in-frame";
    if (before === "new") {
      for (const initialiser of machine.program.initialisers) machine.call(initialiser);
      machine.call(machine.routineNamed("config"));
      seatPlayers(this.#context);
      machine.call(machine.routineNamed("main"), { canSleep: true, isMain: true });
    } else if (before === "between-frames") {
      machine.budget.refill();
      Clock.tick(this.#context.gamePaused ? [machine.clock] : [gameClock, machine.clock]);
    }
  }

  readonly #endFrame = (): void => {
    const context = this.#context;
    if (!context.gamePaused) stepUnits(context);
    checkAreas(context);
    checkTimeOfDay(context);
    this.#scenes?.step();
    updateFade(context);
    updateDialog(context, this.#enter);
    this.#claimEscape(isSceneRunning(context));
    this.#phase = "between-frames";
  };

  #stop(): void {
    const { imports, names } = this.#context;
    const at = names.file;
    this.#phase = "stopped";
    this.#claimEscape(false);
    this.#scenes?.finish();
    imports.warn(`${at}: ${OVERWORKED}. Look for a loop or a recursion that never ends`);
    imports.trace("thread-died", { at, cause: OVERWORKED, main: true });
  }

  #claimEscape(wanted: boolean): void {
    const context = this.#context;
    if (wanted === this.#hasEscape) return;
    this.#hasEscape = wanted;
    const { id } = players(context).user;
    const skip = () => raise(context, CONSTANTS.EVENT_PLAYER_END_CINEMATIC, id, { player: id });
    context.imports.claimEscape(wanted ? () => this.#enter(skip) : undefined);
  }

  #callNative({ name, index, returns }: NativeSlot, args: Value[]): Value {
    const context = this.#context;
    const native = this.#natives[index];
    context.budget.spend(NATIVE_WORK);
    if (name.startsWith("TriggerRegister")) noteCause(context, name, args);
    this.#scenes?.noteCall(name, args);
    const result = native ? native.call(context, args) : callInert(context, name);
    return returns === "nothing" ? NULL : coerce(result, returns);
  }
}
