// Runs the frames that nobody sees: those before a cutscene, and those of a seek.
import type { Session } from "../../core/session/session.ts";
import type { BackgroundWork } from "./background_work.ts";
import type { MovieLoader } from "./movie_loader.ts";
import { TimeSlice } from "./time_slice.ts";

export async function runToCutscene(session: Session, work: BackgroundWork): Promise<void> {
  const slice = await firstSlice();
  while (!work.stopped && session.prepareCutscene()) {
    if (slice.over) await slice.next();
  }
}

export async function runSeek(
  session: Session,
  work: BackgroundWork,
  movies: MovieLoader,
): Promise<void> {
  const slice = await firstSlice();
  while (!work.stopped && session.seeking) {
    if (session.opensMovie) await movies.opened;
    else session.seekStep();
    if (slice.over) await slice.next();
  }
}

/** It is awaited, so that an effect is never answered from within the session's own call. */
function firstSlice(): Promise<TimeSlice> {
  return Promise.resolve(new TimeSlice());
}
