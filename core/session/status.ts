// What a session tells of itself besides the Frame: which controls apply, and what it waits for.
import { TICKS_PER_SECOND } from "../time.ts";
import type { TabEnds } from "../ui/menu.ts";
import type { Player } from "./player.ts";
import type { Run } from "./run.ts";
import type { SessionState } from "./state.ts";

export interface PlayerStatus {
  /** `none` is anything that can be neither paused nor resumed, such as a mission that has ended. */
  readonly activity: "frontend" | "mission" | "paused" | "movie" | "none";
  /** Whether Escape would skip a movie or a cutscene. */
  readonly skippable: boolean;
  readonly multiplayer: boolean;
  /** Whether the chat line is open. */
  readonly typing: boolean;
  /** Whether the game has no use for Tab, and for Shift+Tab. */
  readonly tabLeaves: TabEnds;
  /** What the map waits for, a line each. Empty during a cutscene. */
  readonly waitingFor: readonly string[];
}

const MAX_WAITING_LINES = 200;

export function statusFor(session: SessionState, player: Player): PlayerStatus {
  const { run } = session;
  const activity = activityOf(session, player);
  const playing = activity === "mission";
  const menu = activity === "movie" ? undefined : player.menu;
  const tabIsFree = !(playing && player.controls.usesKey("Tab"));
  const inCutscene = run?.claimsEscape || run?.display.letterboxed;
  return {
    activity,
    skippable: activity === "movie" || (playing && run!.claimsEscape),
    multiplayer: session.pause.multiplayer,
    typing: menu?.screen === "multiplayer",
    tabLeaves: menu?.tabEnds ?? { forward: tabIsFree, backward: tabIsFree },
    waitingFor: playing && !inCutscene && !run!.choice ? waitingFor(run!) : [],
  };
}

/** Why nothing more is happening in a session, a line for each reason. */
export function reasonsForWaiting({ run, pause, movieQueue }: SessionState): string[] {
  const buttons = run?.choice?.buttons.map((label) => `"${label}"`).join(" or ");
  return [
    !run && "no map is running",
    pause.active && "the mission is paused",
    movieQueue.playing && `${movieQueue.playing.path} is playing`,
    buttons && `a question waits for a click on ${buttons}`,
    ...movieQueue.queued.map((path) => `${path} is queued, and waits for a menu action`),
    ...run?.mission.waitingFor?.() ?? [],
  ].filter((line) => typeof line === "string");
}

function activityOf(session: SessionState, player: Player): PlayerStatus["activity"] {
  const { run, mode, pause, movieQueue } = session;
  if (player.seat !== "playing") return "none";
  if (movieQueue.state !== "idle") return player.skipped ? "none" : "movie";
  if (mode.kind === "frontend") return "frontend";
  if (!run || run.ended) return "none";
  return pause.active ? "paused" : "mission";
}

const lastAsked = new WeakMap<Run, { second: number; lines: readonly string[] }>();

/** A large map takes time to answer, so it is asked once a second, and not while it starts. */
function waitingFor(run: Run): readonly string[] {
  const second = Math.floor(run.frame / TICKS_PER_SECOND);
  if (second > 0 && lastAsked.get(run)?.second !== second) {
    const lines = run.mission.waitingFor?.().slice(0, MAX_WAITING_LINES) ?? [];
    lastAsked.set(run, { second, lines });
  }
  return lastAsked.get(run)?.lines ?? [];
}
