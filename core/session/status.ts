// What a viewer needs, besides the Frame, to offer the right controls.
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
