import { clamp, type Controls, type Point } from "../game_api.ts";
import { add, ORIGIN, rotate } from "./space.ts";
import { Starfield } from "./starfield.ts";

// Rates are for one logic frame.
const TURN_RATE = 0.022;
const ROLL_RATE = 0.06;
const THROTTLE_RATE = 0.03;

/** One pilot's ship. Every ship flies forward with the rest, so all that differs is where it points. */
export class Ship {
  readonly stars = new Starfield();
  /** The point of the sky in its sights. */
  aim: Point;
  /** In radians, clockwise. */
  roll = 0;
  /** From 0 to 1. */
  throttle = 0.4;
  burning = false;
  /** How far the pilot's head is turned from the sights. */
  look = ORIGIN;
  /** How hard it turns, from -1 to 1 each way. It eases towards what the pilot asks for. */
  turn = ORIGIN;
  // The logic frames on which these last happened.
  firedAt = -Infinity;
  lostAt = -Infinity;
  /** From 0 to 1, at which a raider has its lock and fires. */
  threat = 0;

  constructor(aim: Point) {
    this.aim = aim;
  }

  /** The controls have been through the pilot's bindings and settings already. */
  fly(controls: Controls): void {
    const { axes: { pitch, yaw, roll }, hat } = controls;
    const key = (action: string) => Number(controls.held(action));

    const push = THROTTLE_RATE * (key("ACCELERATE") - key("DECELERATE"));
    this.throttle = clamp(this.throttle + push + key("FULL THROTTLE") - key("ZERO THROTTLE"), 0, 1);
    this.burning = controls.held("AFTERBURNERS");
    this.turn = ease(this.turn, { x: yaw, y: -pitch });
    this.look = ease(this.look, {
      x: 0.6 * (hat.x + key("RIGHT VIEW CAMERA") - key("LEFT VIEW CAMERA")),
      y: 0.25 * hat.y,
    });

    const swing = { x: this.turn.x * TURN_RATE, y: this.turn.y * TURN_RATE };
    this.aim = add(this.aim, rotate(swing, this.roll));
    this.roll += roll * ROLL_RATE;
    this.stars.move(this.burning ? 0.04 : 0.001 + 0.011 * this.throttle, swing, roll * ROLL_RATE);
  }
}

function ease(from: Point, to: Point): Point {
  return { x: from.x + (to.x - from.x) * 0.3, y: from.y + (to.y - from.y) * 0.3 };
}
