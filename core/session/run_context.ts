import type { CountedRandom } from "../random.ts";
import type { HistoryView } from "./history.ts";
import type { Player } from "./player.ts";
import type { SessionOptions } from "./ports.ts";
import type { RunContext } from "./run.ts";

/** The parts of a session that a running map reaches. */
export interface RunOwner extends Pick<RunContext, "emit" | "roster" | "movieQueue"> {
  readonly options: SessionOptions;
  readonly progress: Map<string, string>;
  readonly random: CountedRandom;
  readonly history?: HistoryView & { readonly reachedTicks: number };
  readonly seeking: boolean;
  openGameMenu(player: Player): void;
}

/** What a map may do to its session. A seek stores nothing, and repeats no warning. */
export function runContextOf(session: RunOwner): RunContext {
  const { emit, roster, movieQueue, progress, options } = session;
  return {
    emit,
    roster,
    movieQueue,
    random: () => session.random.next(),
    warn(message) {
      const { seeking, history } = session;
      if (seeking && history!.tick < history!.reachedTicks) return;
      options.onEffect({ kind: "warn", message });
    },
    progress: (key) => progress.get(key),
    setProgress(key, value) {
      if (progress.get(key) === value) return;
      progress.set(key, value);
      const stores = !options.unlockAll && !session.seeking;
      if (stores) options.onEffect({ kind: "save-progress", key, value });
      if (value === "true" || value === "false") emit("unlock", { key, on: value === "true" });
    },
    showChoice(choice) {
      for (const player of roster.seated) session.openGameMenu(player);
      if (choice) emit("question", { text: choice.message, buttons: choice.buttons.join(", ") });
    },
  };
}
