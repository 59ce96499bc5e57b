import { LIMITS } from "../runtime/limits.ts";
import type { Threads } from "../runtime/threads.ts";

/** As in the game, where scripts subtract it from `GetHandleId` to index an array. */
const FIRST_ID = 0x100000;

/** Something that a script holds by number. */
export abstract class Handle {
  /** Given by `Handles.add`. */
  id = 0;

  /** How much it counts towards the limit on handles. */
  get weight(): number {
    return 1;
  }
}

/** Maps make locations, rects and groups by the thousand, and seldom destroy them. */
export abstract class SmallHandle extends Handle {
  override get weight(): number {
    return 1 / 8;
  }
}

/** A map's handles. No number is used twice, so a destroyed handle stays dead. */
export class Handles {
  readonly #live = new Map<number, Handle>();
  readonly #threads: Threads;
  #nextId = FIRST_ID;
  #weight = 0;

  constructor(threads: Threads) {
    this.#threads = threads;
  }

  add<T extends Handle>(handle: T): T {
    if (this.#weight >= LIMITS.handles) {
      this.#threads.stop(`the script holds more than ${LIMITS.handles} handles`);
    }
    this.#weight += handle.weight;
    handle.id = this.#nextId++;
    this.#live.set(handle.id, handle);
    return handle;
  }

  find<T extends Handle>(id: number, kind: abstract new (...args: never[]) => T): T | undefined {
    const handle = this.#live.get(id);
    return handle instanceof kind ? handle : undefined;
  }

  all<T extends Handle>(kind: abstract new (...args: never[]) => T): T[] {
    return [...this.#live.values().filter((handle) => handle instanceof kind)] as T[];
  }

  remove(handle: Handle): void {
    if (this.#live.delete(handle.id)) this.#weight -= handle.weight;
  }
}
