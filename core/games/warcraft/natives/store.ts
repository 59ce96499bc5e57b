import type { Budget } from "../runtime/budget.ts";
import { Handle } from "./handles.ts";

/** What a value may be while it is stored. */
export type Stored = number | string | boolean;

/** The kinds of value that are stored apart, even under one key. */
export type Kind = "integer" | "real" | "boolean" | "bytes" | "handle";

/** What a new row takes, in cells, besides its keys and values. */
const ROW_CELLS = 8;

/** Values under two keys: what a hashtable and a game cache both are. */
export abstract class Store extends Handle {
  /** By the first key, then by the kind and the second key. */
  readonly rows: Map<string, Map<string, Stored>> = new Map();
  readonly #budget: Budget;

  constructor(budget: Budget) {
    super();
    this.#budget = budget;
  }

  get(row: string, column: string): Stored | undefined {
    return this.rows.get(row)?.get(column);
  }

  set(row: string, column: string, value: Stored): void {
    let values = this.rows.get(row);
    if (!values) {
      this.#budget.hold(ROW_CELLS + cellsOf(row));
      this.rows.set(row, values = new Map());
    }
    if (!values.has(column)) this.#budget.hold(cellsOf(column));
    values.set(column, value);
  }

  remove(row: string, column: string): void {
    if (this.rows.get(row)?.delete(column)) this.#budget.release(cellsOf(column));
    if (this.rows.get(row)?.size === 0) this.removeRow(row);
  }

  removeRow(row: string): void {
    const values = this.rows.get(row);
    if (!values) return;
    for (const column of values.keys()) this.#budget.release(cellsOf(column));
    this.#budget.release(ROW_CELLS + cellsOf(row));
    this.rows.delete(row);
  }

  clear(): void {
    for (const row of this.rows.keys()) this.removeRow(row);
  }
}

function cellsOf(key: string): number {
  return 1 + (key.length >> 5);
}

export function columnOf(kind: Kind, key: string | number): string {
  return `${kind} ${key}`;
}
