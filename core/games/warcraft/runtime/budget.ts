import { LIMITS } from "./limits.ts";
import { ThreadFault } from "./values.ts";

/**
 * The script has used up its instructions. This ends the whole script, with every running thread.
 */
export class OutOfBudget extends Error {}

/** The memory that storing a string costs, in addition to its bytes. */
const STRING_OVERHEAD_BYTES = 64;

/** The time and memory that one running map has left. Time is counted in instructions. */
export class Budget {
  #work: number = LIMITS.workAtOnce;
  #cells = 0;
  #stringBytes = 0;
  readonly #strings = new Map<string, string>();

  /** Called once a frame. */
  refill(): void {
    this.#work = Math.min(LIMITS.workAtOnce, this.#work + LIMITS.workPerFrame);
  }

  spend(work: number): void {
    if ((this.#work -= work) < 0) throw new OutOfBudget();
  }

  hold(cells: number): void {
    if (this.#cells + cells > LIMITS.cells) {
      throw new ThreadFault(`the script holds more than ${LIMITS.cells} values`);
    }
    this.#cells += cells;
  }

  release(cells: number): void {
    this.#cells -= cells;
  }

  /** Stores a string that the script has made, once, and counts its memory. */
  intern(bytes: string): string {
    if (bytes.length > LIMITS.stringBytes) {
      throw new ThreadFault(`it made a string of more than ${LIMITS.stringBytes} bytes`);
    }
    this.spend(10 + (bytes.length >> 3));
    const known = this.#strings.get(bytes);
    if (known !== undefined) return known;
    const total = this.#stringBytes + bytes.length + STRING_OVERHEAD_BYTES;
    if (total > LIMITS.allStringBytes) {
      throw new ThreadFault(`the script's strings fill more than ${LIMITS.allStringBytes} bytes`);
    }
    this.#stringBytes = total;
    this.#strings.set(bytes, bytes);
    return bytes;
  }
}
