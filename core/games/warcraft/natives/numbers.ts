import { clamp } from "../../../frame/geometry.ts";
import { seededRandom } from "../../../random.ts";
import { type Native, native, type Natives } from "./native.ts";
import { topicState } from "./context.ts";

const random = topicState(({ imports }) => ({ next: () => imports.random() }));

/** Outside a function's domain the game answers 0. */
const ofOne = (operation: (x: number) => number): Native =>
  native(["real"], "real", (_, x) => operation(x) || 0);
const ofTwo = (operation: (x: number, y: number) => number): Native =>
  native(["real", "real"], "real", (_, x, y) => operation(x, y) || 0);

/** Truncates toward 0, and stops at the ends of the range. */
export function toInteger(value: number): number {
  return clamp(Math.trunc(value) || 0, -(2 ** 31), 2 ** 31 - 1);
}

export const NUMBER_NATIVES: Natives = {
  I2R: native(["integer"], "real", (_, value) => value),
  R2I: native(["real"], "integer", (_, value) => toInteger(value)),
  GetHandleId: native(["handle"], "integer", (_, id) => id),

  Deg2Rad: ofOne((degrees) => degrees * Math.PI / 180),
  Rad2Deg: ofOne((radians) => radians * 180 / Math.PI),
  Sin: ofOne(Math.sin),
  Cos: ofOne(Math.cos),
  Tan: ofOne(Math.tan),
  Asin: ofOne(Math.asin),
  Acos: ofOne(Math.acos),
  Atan: ofOne(Math.atan),
  Atan2: ofTwo(Math.atan2),
  SquareRoot: ofOne(Math.sqrt),
  Pow: ofTwo((x, y) => x === 0 && y < 0 ? 0 : x ** y),
  MathRound: native(["real"], "integer", (_, x) => toInteger(x + Math.sign(x) / 2)),

  SetRandomSeed: native(["integer"], "nothing", (context, seed) => {
    random(context).next = seededRandom(seed);
  }),
  // As in the game, reversed bounds give a range of the same size that starts at the first.
  GetRandomInt: native(
    ["integer", "integer"],
    "integer",
    (context, a, b) => a + Math.floor(random(context).next() * (Math.abs(b - a) + 1)),
  ),
  GetRandomReal: native(["real", "real"], "real", (context, a, b) => {
    return a + random(context).next() * Math.abs(b - a);
  }),
};
