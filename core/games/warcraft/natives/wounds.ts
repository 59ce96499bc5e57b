// Nobody fights, but a scene may wait until an attacked unit is hurt. So a unit that is attacked in
// a scene loses life. It never dies of that, and gets the life back when the scene ends.
import { type NativeContext, topicState } from "./context.ts";
import { isSceneRunning } from "./controls.ts";
import type { Unit } from "./unit.ts";

const WOUNDED_SHARE = 1 / 3;

/** The life that each wounded unit had. */
const livesBefore = topicState(() => new Map<Unit, number>());

const woundedLife = ({ maxLife }: Unit) => maxLife * WOUNDED_SHARE;

export function woundInScene(context: NativeContext, victim: Unit): void {
  if (!isSceneRunning(context) || victim.life <= woundedLife(victim)) return;
  livesBefore(context).set(victim, victim.life);
  victim.life = woundedLife(victim);
}

/** Called when a scene ends. A life that the script has set since stays as it is. */
export function healWounds(context: NativeContext): void {
  for (const [unit, life] of livesBefore(context)) {
    if (unit.life === woundedLife(unit)) unit.life = life;
  }
  livesBefore(context).clear();
}
