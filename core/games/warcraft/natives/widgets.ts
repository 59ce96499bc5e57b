// What units and destructables share: a place, and life.
import type { Position } from "../../../frame/stage_set.ts";
import { CONSTANTS } from "./constants.ts";
import type { NativeContext } from "./context.ts";
import { register } from "./events.ts";
import { Handle } from "./handles.ts";
import { native, type Natives, response } from "./native.ts";
import { Trigger } from "./triggers.ts";

/** With less life than this, a widget dies. */
const LEAST_LIFE = 0.405;

export abstract class Widget extends Handle {
  abstract readonly position: Position;
  life: number;
  maxLife: number;

  constructor(maxLife: number) {
    super();
    this.life = this.maxLife = maxLife;
  }

  get isAlive(): boolean {
    return this.life > 0;
  }

  /** This does not revive a dead widget. */
  setLife(context: NativeContext, life: number): void {
    if (!this.isAlive) return;
    this.life = life < LEAST_LIFE ? 0 : Math.min(life, this.maxLife);
    if (this.life === 0) this.died(context);
  }

  protected abstract died(context: NativeContext): void;
}

export const getX = native([Widget], "real", (_, { position }) => position.x);
export const getY = native([Widget], "real", (_, { position }) => position.y);
export const getLife = native([Widget], "real", (_, { life }) => life);
export const setLife = native([Widget, "real"], "nothing", (context, widget, life) => {
  widget.setLife(context, life);
});
export const kill = native([Widget], "nothing", (context, widget) => widget.setLife(context, 0));

export const WIDGET_NATIVES: Natives = {
  GetWidgetX: getX,
  GetWidgetY: getY,
  GetWidgetLife: getLife,
  SetWidgetLife: setLife,
  GetTriggerWidget: response("widget"),
  TriggerRegisterDeathEvent: native([Trigger, Widget], "handle", (context, trigger, { id }) => {
    return register(context, trigger, { event: CONSTANTS.EVENT_WIDGET_DEATH, source: id });
  }),
};
