// Runs a map ahead of its viewer, on a driver of its own, to learn what the timeline should mark.
import { setTimeout as sleep } from "node:timers/promises";
import type { Camera } from "../../core/frame/stage_shot.ts";
import { MAX_CUTSCENE_MINUTES } from "../../core/session/cutscene_run.ts";
import type { HistoryView, TimedEvent } from "../../core/session/history.ts";
import { LONE_PLAYER } from "../../core/session/roster.ts";
import { msToTicks } from "../../core/time.ts";
import { SessionDriver } from "../driver/driver.ts";

/** Starting a large map takes a while, so the viewer's own frame goes out first. */
const START_DELAY_MS = 40;
/** A map that shows nothing new for this long is taken to wait for play. */
const QUIET_TICKS = msToTicks(90_000);
export const MAX_AHEAD_TICKS = msToTicks(MAX_CUTSCENE_MINUTES * 60_000);

/** A camera has cut when it moves by this share of its distance from its aim, all in one frame. */
const CUT_SHARE = 0.12;
/** It must also move this many times as far as in the frame before, or it is only fast. */
const CUT_SUDDENNESS = 4;

export interface Forecast {
  readonly events: readonly TimedEvent[];
  /** The ticks at which the camera jumps. */
  readonly cuts: readonly number[];
  readonly endTick?: number;
}

/** A map that throws gives what came before that. Its own room reports the error when it is due. */
export async function lookAhead(
  live: SessionDriver,
  history: HistoryView,
  signal: AbortSignal,
): Promise<Forecast | undefined> {
  await sleep(START_DELAY_MS);
  if (signal.aborted) return undefined;
  const game = { ...live.game, options: { ...live.game.options, warn() {} } };
  await using driver = new SessionDriver(game, live.renderer, live.profile, { stores: false });
  const { session } = driver;
  const copy = history.copy();
  const { playedTicks } = copy;
  const cuts = new CutFinder();
  const until = () => {
    if (signal.aborted || copy.endTick !== undefined) return true;
    cuts.note(copy.tick, session.camera);
    const lastNews = Math.max(playedTicks, copy.events.at(-1)?.tick ?? 0);
    return !session.cutscene && !session.movie && copy.tick > lastNews + QUIET_TICKS;
  };
  try {
    driver.map = live.map;
    driver.send(LONE_PLAYER, { kind: "join", size: live.session.seated[0].size });
    session.playHistory(copy);
    await driver.tickUntil(playedTicks + MAX_AHEAD_TICKS, { until });
  } catch {
    copy.endTick = copy.tick;
  }
  return { events: copy.events, cuts: cuts.ticks, endTick: copy.endTick };
}

class CutFinder {
  readonly ticks: number[] = [];
  #last?: readonly number[];
  #lastMove = 0;

  note(tick: number, camera: Camera | undefined): void {
    if (!camera) return;
    const { eye, aim } = camera;
    const now = [eye.x, eye.y, eye.z, aim.x, aim.y, aim.z];
    const last = this.#last ?? now;
    const move = Math.hypot(...now.map((value, index) => value - last[index]));
    const distance = Math.hypot(eye.x - aim.x, eye.y - aim.y, eye.z - aim.z);
    const isCut = move > distance * CUT_SHARE && move > this.#lastMove * CUT_SUDDENNESS;
    if (isCut && tick > 1) this.ticks.push(tick);
    [this.#last, this.#lastMove] = [now, move];
  }
}
