// To seek is to run a map from its start, in no session time, with nothing traced or stored.
import { findCutscene } from "../cutscenes/outline.ts";
import { InputError } from "../errors.ts";
import { msToTicks } from "../time.ts";
import type { LoadedMap } from "./game.ts";
import { type History, MAX_ENTRIES } from "./history.ts";
import type { SessionState } from "./state.ts";

/** Goes to a time in the running map or, if there is none, in the movie that plays. */
export function seek(session: SessionState, ms: number): void {
  const { history, movieQueue, pause } = session;
  if (pause.multiplayer) throw new InputError("Only a single player can seek");
  if (!history && !movieQueue.playing) throw new InputError("No map or movie is running");
  if (history?.full && msToTicks(ms) < history.tick) {
    throw new InputError(
      `Cannot seek back: this run has had over ${MAX_ENTRIES} changes of input`,
      {
        cure: "Restart the map",
      },
    );
  }
  session.emit("seek", { toMs: Math.floor(ms + 1e-6) });
  if (history) return seekIn(session, history, msToTicks(ms));
  movieQueue.seek(ms);
  session.options.onEffect({ kind: "seek" });
}

/** Comes back to the present moment, in a newer reading of the running map. */
export function replaceMap(session: SessionState, map: LoadedMap): void {
  const { history } = session;
  if (!history) throw new InputError("No map is running");
  const { name, cutscene } = history.origin;
  if (cutscene !== undefined) findCutscene(cutscene, map.cutscenes?.() ?? []);
  session.emit("map-start", { map: name });
  seekIn(session, history.copy(map), history.targetTick ?? history.tick);
}

/** Runs one unseen tick of a seek. */
export function seekStep(session: SessionState): void {
  const { history, run } = session;
  if (history?.targetTick === undefined) return;
  if (run?.cutscene?.phase === "preparing") {
    run.step(() => {});
    session.settle();
  } else if (history.tick >= Math.min(history.targetTick, history.endTick ?? Infinity)) {
    history.targetTick = undefined;
    session.revision++;
  } else {
    session.tick([]);
  }
}

function seekIn(session: SessionState, history: History, tick: number): void {
  const goesOn = history === session.history && tick >= history.tick;
  if (goesOn && session.run?.ended) return;
  session.pause.end();
  for (const player of session.roster.seated) {
    player.takeControls();
    history.resetInput(player.liveInput);
  }
  history.targetTick = tick;
  if (!goesOn) session.startOver(history);
  session.options.onEffect({ kind: "seek" });
}
