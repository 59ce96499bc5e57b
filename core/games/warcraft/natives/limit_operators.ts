import { areRealsEqual } from "../runtime/values.ts";
import { CONSTANTS } from "./constants.ts";

const COMPARISONS: Readonly<Partial<Record<number, (a: number, b: number) => boolean>>> = {
  [CONSTANTS.LESS_THAN]: (a, b) => a < b,
  [CONSTANTS.LESS_THAN_OR_EQUAL]: (a, b) => a <= b,
  [CONSTANTS.EQUAL]: areRealsEqual,
  [CONSTANTS.GREATER_THAN_OR_EQUAL]: (a, b) => a >= b,
  [CONSTANTS.GREATER_THAN]: (a, b) => a > b,
  [CONSTANTS.NOT_EQUAL]: (a, b) => a !== b,
};

/** Compares by a `limitop`, such as `LESS_THAN`. */
export function isWithinLimit(value: number, operator: number, limit: number): boolean {
  return COMPARISONS[operator]?.(value, limit) ?? false;
}
