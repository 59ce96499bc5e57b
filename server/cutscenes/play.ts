// Plays one cutscene on the virtual clock, to learn when its lines come or to picture them.
import type { CutsceneOutline, OutlineLine } from "../../core/cutscenes/outline.ts";
import { isSameLine, lineIn, type ShownLine } from "../../core/cutscenes/shown_lines.ts";
import { DEFAULT_SIZE, type Size } from "../../core/frame/geometry.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import { LONE_PLAYER } from "../../core/session/roster.ts";
import { ticksToMs } from "../../core/time.ts";
import { SessionDriver } from "../driver/driver.ts";
import { isScriptDeath } from "../driver/script_death.ts";
import type { ChosenMap } from "./maps.ts";

/** A line, and when it came. Ticks are counted from the cutscene's start. */
export interface PlayedLine extends OutlineLine {
  /** Absent if playing did not reach it. */
  readonly tick?: number;
  /** The tick at which another line took its place, if one did. */
  readonly replacedAt?: number;
}

export interface PlayedCutscene extends CutsceneOutline {
  /** Those that were reached in their order, and then the others. */
  readonly lines: readonly PlayedLine[];
  /** Every line that was shown, those of the scripts that it set off included. */
  readonly shown: readonly (ShownLine & { readonly tick: number })[];
  /** The paths of the movies that were played. */
  readonly moviesPlayed: readonly string[];
  /** How long it was played. */
  readonly playedMs: number;
  /** The event that says that the map's script could not go on, if one came. */
  readonly death?: TraceEvent;
}

/** A driver of its own, which is at the start of the cutscene and stores nothing. */
export async function openCutscene(
  { game, name, map }: Pick<ChosenMap, "game" | "name" | "map">,
  cutscene: string,
  options: {
    size?: Size;
    onLine?(line: ShownLine, tick: number): void;
    onDeath?(event: TraceEvent): void;
  } = {},
): Promise<SessionDriver> {
  const driver = await SessionDriver.open(game, { stores: false });
  driver.listeners.add((event) => {
    if (isScriptDeath(event)) options.onDeath?.(event);
    const line = lineIn(event);
    if (line) options.onLine?.(line, driver.session.ticks);
  });
  driver.send(LONE_PLAYER, { kind: "join", size: options.size ?? DEFAULT_SIZE });
  driver.map = map;
  driver.session.startMap(name, map, "menu");
  driver.session.playCutscene(cutscene);
  await driver.settled();
  return driver;
}

/** Plays to the end or, unless `whole`, only until every line of its own has come. */
export async function playCutscene(
  map: Pick<ChosenMap, "game" | "name" | "map">,
  outline: CutsceneOutline,
  { whole = false } = {},
): Promise<PlayedCutscene> {
  const waiting = [...outline.lines];
  const shown: (ShownLine & { tick: number })[] = [];
  const reached: { line: PlayedLine; shownIndex: number }[] = [];
  let death: TraceEvent | undefined;
  await using driver = await openCutscene(map, outline.name, {
    onDeath: (event) => death = event,
    onLine(line, tick) {
      const shownIndex = shown.push({ ...line, tick }) - 1;
      const index = waiting.findIndex((each) => isSameLine(each, line));
      if (index < 0) return;
      const [own] = waiting.splice(index, 1);
      const durationMs = line.durationMs ?? own.durationMs;
      reached.push({ line: { ...own, ...line, label: own.label, durationMs, tick }, shownIndex });
    },
  });
  const { session } = driver;
  const movies = new Set<string>();
  const until = () => {
    if (session.movie) movies.add(session.movie.path);
    return session.cutscene === undefined || (!whole && waiting.length === 0);
  };
  await driver.tickUntil(Infinity, { until });

  const lines = reached.map(({ line, shownIndex }) => {
    // Messages stack up, and replace nothing.
    const next = line.kind === "message"
      ? undefined
      : shown.find(({ kind }, index) => index > shownIndex && kind === line.kind);
    return { ...line, replacedAt: next?.tick };
  });
  const playedMs = ticksToMs(session.ticks);
  const moviesPlayed = [...movies];
  return { ...outline, lines: [...lines, ...waiting], shown, moviesPlayed, playedMs, death };
}
