// A map for several players often has a copy of a trigger for each. Played as a cutscene, most
// copies would show nothing, so their messages are shown to the one player who is there.
import { players } from "../natives/players.ts";
import { findNative } from "../natives/table.ts";
import type { Value } from "../runtime/values.ts";
import { DIALOGUE, TEXT_FUNCTIONS } from "../text_functions.ts";
import type { RunningMap } from "./running_map.ts";

const SHOWS_TO_PLAYER = /^Display(Timed)?TextToPlayer$/;
const SHOWS_TO_FORCE = /^(Display(Timed)?TextToForce|QuestMessageBJ)$/;
const MAX_PER_FRAME = 16;

export class MessagesForOthers {
  readonly #map: RunningMap;
  /** The seconds of each text of this frame. */
  readonly #waiting = new Map<Value, Value>();
  /** Once the cutscene has shown the player a text, those for others are left out. */
  #hasOwnText = false;

  constructor(map: RunningMap) {
    this.#map = map;
  }

  /** Call it before each native that the cutscene's own threads call. */
  noteCall(name: string, args: readonly Value[]): void {
    if (this.#hasOwnText) return;
    const { context, machine } = this.#map;
    if (name === "IsPlayerInForce") {
      // Blizzard.j's functions call nothing else unless the player is in the force.
      const { routine, args } = machine.running!;
      if (SHOWS_TO_FORCE.test(routine.name)) this.#keep(routine.name, args);
    } else if (SHOWS_TO_PLAYER.test(name)) {
      this.#hasOwnText = args[0] === players(context).user.id;
      this.#keep(name, args);
    } else this.#hasOwnText = TEXT_FUNCTIONS.get(name)?.shownAs === DIALOGUE;
  }

  /** Call it at the end of each frame. */
  step(): void {
    const { context } = this.#map;
    for (const [text, seconds] of this.#hasOwnText ? [] : this.#waiting) {
      const args = [players(context).user.id, 0, 0, seconds, text];
      findNative("DisplayTimedTextToPlayer")!.call(context, args);
    }
    this.#waiting.clear();
  }

  #keep(name: string, args: readonly Value[]): void {
    const { texts, seconds = -1 } = TEXT_FUNCTIONS.get(name)!;
    if (this.#waiting.size < MAX_PER_FRAME) this.#waiting.set(args[texts[0]], args[seconds] ?? 0);
  }
}
