// Sequential scripts: a unit or a team takes a script's actions one by one, each when it is idle.
import type { Script } from "./map/scripts.ts";
import type { Action, ActionOf } from "./map/vocabulary.ts";
import type { Team, Unit } from "./units/unit.ts";
import { living, type Units } from "./units/units.ts";

/** How many sequences can wait for one unit or team. A script may add one on every frame. */
const MAX_QUEUED = 100;
/** Orders that we do not carry out, and so cannot see the end of. Old files have only numbers. */
const ENDLESS_ORDER =
  /_ATTACK_(TEAM|NAMED|AREA)|HUNT|GUARD|ENTER|GARRISON|WANDER|PANIC|APPROACH|TOWARDS|WAIT_FOR|^#(33|39|4[7-9]|5[0-37-9]|60|10[3578]|11[23]|20[2-4]|22[78]|245|249|27[89])$/;

interface Sequence {
  readonly actions: readonly Action[];
  next: number;
  timesLeft: number;
  /** The frame before which it takes no action. */
  resumesAt: number;
}

export class Sequences {
  readonly #units: Units;
  readonly #queues = new Map<Team | Unit, Sequence[]>();

  constructor(units: Units) {
    this.#units = units;
  }

  /** Whether any will take another action, even if no unit arrives anywhere. */
  get running(): boolean {
    return this.#queues.entries().some(([actor, [first]]) =>
      first.resumesAt < Infinity && !isWalking(actor)
    );
  }

  perform(action: ActionOf<"sequences">, scriptNamed: (name: string) => Script | undefined): void {
    const actor = this.#units.find(action);
    if (!actor) return;
    if ("frames" in action) {
      living(actor).forEach((unit) => unit.stop());
      const first = this.#queues.get(actor)?.[0];
      if (first) first.resumesAt = this.#units.frame + action.frames;
    } else if ("script" in action) {
      const actions = scriptNamed(action.script)?.actions ?? [];
      const timesLeft = "times" in action ? action.times > 0 ? action.times : Infinity : 1;
      const queue = this.#queues.getOrInsert(actor, []);
      if (queue.length < MAX_QUEUED) queue.push({ actions, next: 0, timesLeft, resumesAt: 0 });
    } else this.#queues.delete(actor);
  }

  /** Called after each frame's scripts. `act` performs an action on behalf of a unit or a team. */
  step(act: (action: Action, actor: Team | Unit) => void): void {
    if (this.#queues.size === 0) return;
    const due: [Team | Unit, Sequence[]][] = [];
    for (const [actor, queue] of this.#queues) {
      if (queue[0].resumesAt <= this.#units.frame) due.push([actor, queue]);
    }
    for (const [actor, queue] of due) {
      const [sequence] = queue;
      const alive = () => this.#queues.get(actor) === queue && living(actor).length > 0;
      const ready = () => sequence.resumesAt <= this.#units.frame && !isWalking(actor);
      while (ready() && alive() && sequence.next < sequence.actions.length) {
        const action = sequence.actions[sequence.next++];
        if (action.kind === "other" && ENDLESS_ORDER.test(action.name)) {
          sequence.resumesAt = Infinity;
        }
        act(action, actor);
      }
      if (!ready()) continue;
      sequence.next = 0;
      if (--sequence.timesLeft === 0 || !alive()) queue.shift();
      if (queue.length === 0 && this.#queues.get(actor) === queue) this.#queues.delete(actor);
    }
  }
}

function isWalking(actor: Team | Unit): boolean {
  if (!("members" in actor)) return actor.goal !== undefined;
  for (const { goal } of actor.members) if (goal) return true;
  return false;
}
