/** What a script may use. Each is far above the needs of the stock campaigns. */
export const LIMITS = {
  /** Characters in one file. */
  sourceLength: 16 * 2 ** 20,
  /** Blocks within blocks, and the depth of an expression's tree. */
  nesting: 400,
  /** Instructions that a thread runs without sleeping, as in the later patches. */
  operations: 3_000_000,
  /**
   * The same, as in the early patches, for a function whose thread has passed that limit before.
   * Some maps start an endless loop every second, and count on the game to end it.
   */
  operationsAfterRunaway: 300_000,
  /** Calls under way in one thread. */
  callDepth: 1000,
  /** Threads that wait for one that they started, as `TriggerExecute` makes them. */
  threadDepth: 200,
  /** Sleeping threads. The same limit applies separately to running timers. */
  alarms: 10_000,
  /** Slots in an array, as in the later patches. */
  arrayLength: 32_768,
  /** Bytes in one string. */
  stringBytes: 8192,
  /** Bytes in all the distinct strings that a script makes. As in the game, none is ever freed. */
  allStringBytes: 32 * 2 ** 20,
  /** Triggers, timers, forces and the like that exist at once. A location, rect or group counts an eighth. */
  handles: 200_000,
  /** Units on the map at once, the dead included. */
  units: 20_000,
  /** Regions, and ranges around units, for which triggers are registered. */
  watchedAreas: 5000,
  /** Values held in arrays, stacks, hashtables, game caches and triggers. */
  cells: 1_000_000,
  /** The work, in instructions, that all threads together can do in one frame. */
  workAtOnce: 20_000_000,
  /** How much of that comes back with each frame. */
  workPerFrame: 100_000,
} as const;
