// Plays one cutscene in a running mission: gets to it, and follows it until it is over.
import type { CutsceneSignals } from "../../../cutscenes/outline.ts";
import { TICKS_PER_SECOND } from "../../../time.ts";
import type { MissionAction } from "../engine.ts";
import { actionsOf, type Branch, type Script } from "../map/scripts.ts";
import { type Action, endsMap } from "../map/vocabulary.ts";
import type { CutsceneControl, MissionControls } from "../mission.ts";
import { unitsToTag } from "../stage/shot.ts";
import { LeadIn } from "./lead_in.ts";
import { assume, placeMentioned } from "./assume.ts";
import { isShown, type Survey } from "./survey.ts";
import { unmetConditions, willRunWithin } from "./waits.ts";

const FRAMES_BETWEEN_CHECKS = 10;
/** A condition that needs play is assumed to hold after this long. */
const SHORT_WAIT_FRAMES = 2 * TICKS_PER_SECOND;
/** A cutscene is over once it has shown nothing new for this long. */
const GAP_FRAMES = { inLetterbox: 60 * TICKS_PER_SECOND, inPlay: 15 * TICKS_PER_SECOND };

export class CutscenePlayer implements CutsceneControl {
  readonly tagged: Set<string> = new Set();
  readonly #target: Branch;
  readonly #signals: CutsceneSignals;
  readonly #mission: MissionControls;
  readonly #survey: Survey;
  readonly #leadIn: LeadIn;
  /** The cutscene's script, and those that it has set off. Empty until it starts. */
  readonly #ran = new Set<Script>();
  /** The scripts that wait for something that one of those did. */
  readonly #waiting = new Set<Script>();
  #frame = 0;
  #startedAt = Infinity;
  #shownAt = 0;
  #movedOnAt = 0;
  #finished = false;

  constructor(script: Script, signals: CutsceneSignals, mission: MissionControls, survey: Survey) {
    this.#target = survey.branchOf(script);
    this.#signals = signals;
    this.#mission = mission;
    this.#survey = survey;
    this.#leadIn = new LeadIn(this.#target, { ...mission, survey });
  }

  step(): void {
    if (++this.#frame % FRAMES_BETWEEN_CHECKS !== 0 || this.#finished) return;
    if (this.#mission.simulation.stage.halted) return;
    if (this.#ran.size === 0) return this.#leadIn.advance(this.#frame);
    if (this.#goesOn()) return;
    this.#finished = true;
    this.#signals.finished();
  }

  onBranch(script: Script, outcome: boolean): void {
    if (this.#ran.size === 0) {
      this.#leadIn.note({ script, outcome }, this.#frame);
      if (script !== this.#target.script || outcome !== this.#target.outcome) return;
      this.#start();
    } else if (!outcome || !this.#waiting.delete(script)) return;
    const actions = actionsOf({ script, outcome });
    this.#ran.add(script);
    for (const name of unitsToTag(actions)) this.tagged.add(name);
    this.#movedOnAt = this.#frame;
    if (actions.some(isShown)) this.#shownAt = this.#frame;
    for (const next of this.#survey.links.waitingFor(actions)) {
      if (!this.#ran.has(next) && this.#survey.leadingToShow.has(next)) this.#waiting.add(next);
    }
  }

  /**
   * Other scripts may react to what was assumed. They must not end the map, stop it with a
   * pop-up, or take the cutscene's text away as soon as it shows.
   */
  allows(action: MissionAction, script: Script | undefined): boolean {
    if (script && this.#ran.has(script)) return true;
    if (endsMap(action) || action.kind === "INGAME_POPUP_MESSAGE") return false;
    const justStarted = this.#leadIn.assumed && this.#frame - this.#startedAt < SHORT_WAIT_FRAMES;
    return !(justStarted && this.#ran.size > 0 && ("label" in action || "speech" in action));
  }

  #start(): void {
    const { script } = this.#target;
    const { simulation: { stage }, inLetterbox } = this.#mission;
    const actions = actionsOf(this.#target);
    if (this.#leadIn.assumed && !inLetterbox() && !stage.camera.busy) {
      const place = placeMentioned([...script.alternatives.flat(), ...actions], stage);
      if (place && !actions.some(movesCamera)) stage.camera.jumpTo(place);
    }
    this.#startedAt = this.#frame;
    this.#signals.started();
  }

  /** A wait for play is skipped in a letterbox. Elsewhere it ends the cutscene: the player takes over. */
  #goesOn(): boolean {
    const { simulation, inLetterbox } = this.#mission;
    const gap = inLetterbox() ? GAP_FRAMES.inLetterbox : GAP_FRAMES.inPlay;
    const framesLeft = this.#shownAt + gap - this.#frame;
    if (framesLeft < 0) return false;
    if (simulation.stage.camera.busy) return true;
    const waiting = [...this.#waiting];
    if (waiting.some((script) => willRunWithin(script, framesLeft, simulation))) return true;
    const next = inLetterbox() && waiting.findLast((script) => this.#canPass(script));
    if (!next) return false;
    if (this.#frame - this.#movedOnAt >= SHORT_WAIT_FRAMES) {
      unmetConditions(next, simulation).forEach((condition) => assume(condition, simulation));
      simulation.engine.force({ script: next, outcome: true });
    }
    return true;
  }

  /** Whether a script waits only for play, and does not lose the map. */
  #canPass(script: Script): boolean {
    const { simulation } = this.#mission;
    return simulation.engine.isOn(script) &&
      !script.actions.some(({ kind }) => kind === "DEFEAT" || kind === "LOCALDEFEAT") &&
      unmetConditions(script, simulation).every(({ part }) => part !== "variables");
  }
}

function movesCamera(action: Action): boolean {
  return action.part === "camera" && ("waypoint" in action || "unit" in action);
}
