// A running map's scripts, units and camera, with nothing shown.
import type { Difficulty } from "../../difficulty.ts";
import { type EngineHooks, ScriptEngine } from "./engine.ts";
import type { MapScripts } from "./map/scripts.ts";
import { type SoundOptions, SoundWaits } from "./sound_waits.ts";
import { Variables } from "./variables.ts";
import { StageState } from "./stage/state.ts";

export interface SimulationOptions extends SoundOptions {
  readonly scripts: MapScripts;
  /** Normal unless given. */
  readonly difficulty?: Difficulty;
}

export interface SimulationPorts extends EngineHooks {
  random(): number;
  warn(problem: string): void;
}

export class Simulation {
  readonly variables: Variables;
  readonly stage: StageState;
  readonly sounds: SoundWaits;
  readonly engine: ScriptEngine;

  constructor(options: SimulationOptions, { random, warn, ...hooks }: SimulationPorts) {
    const { scripts, difficulty = "normal", estimates = true } = options;
    this.variables = new Variables(random);
    this.stage = new StageState(scripts.layout(), { random, warn, unitsMove: estimates });
    this.sounds = new SoundWaits(options);
    this.engine = new ScriptEngine(scripts, {
      ...hooks,
      variables: this.variables,
      stage: this.stage,
      sounds: this.sounds,
      difficulty,
    });
  }

  step(): void {
    if (!this.stage.halted) this.engine.step();
    this.stage.step();
  }
}
