import type { CutsceneOutline } from "../../core/cutscenes/outline.ts";
import { InputError } from "../../core/errors.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import type { LoadedMap } from "../../core/session/game.ts";
import type { HistoryView, TimedEvent } from "../../core/session/history.ts";
import { msToTicks, ticksToMs } from "../../core/time.ts";
import type { SessionDriver } from "../driver/driver.ts";
import type { TimelineContents } from "../stream/timeline_protocol.ts";
import { type Forecast, lookAhead, MAX_AHEAD_TICKS } from "./look_ahead.ts";
import { linesOf, listFindings, marksOf } from "./marks.ts";
import type { SourcePort, TimelineSource } from "./source.ts";

/** While a map's end is not known, the bar grows in steps of this length. */
const GROWTH_TICKS = msToTicks(30_000);
/** The bar goes on for this long after the last thing on it. */
const TAIL_TICKS = msToTicks(10_000);

export interface MapSourcePort extends SourcePort {
  /** What proofreading found in the map. The same array for as long as nothing has changed. */
  findings(map: string): readonly Finding[];
}

/** One run of a map, from its start or from one of its cutscenes. */
export class MapSource implements TimelineSource {
  readonly #driver: SessionDriver;
  readonly #history: HistoryView;
  readonly #port: MapSourcePort;
  #outlines?: readonly CutsceneOutline[];
  #forecast?: Forecast;
  /** The history's revision of which the newest forecast was asked. */
  #forecastRevision?: number;
  #looking = Promise.resolve();
  #stopLooking = new AbortController();
  #made?: { readonly keys: readonly unknown[]; readonly contents: TimelineContents };

  /** The marks of `before`, an older reading of the same run, stay until the new ones are known. */
  constructor(
    driver: SessionDriver,
    history: HistoryView,
    port: MapSourcePort,
    before?: MapSource,
  ) {
    this.#driver = driver;
    this.#history = history;
    this.#port = port;
    const older = before && before.#forecast;
    if (older) this.#forecast = { ...older, endTick: undefined };
  }

  /** Only a `map` is run ahead. A user's Game may keep state outside its mission, which that would spoil. */
  get subject(): "map" | "game" {
    const { origin: { map } } = this.#history;
    const played = this.#driver.session.seated.some(({ controls }) => controls.everRead);
    return !played && (map.cutscenes || this.#driver.map?.watch) ? "map" : "game";
  }

  get ms(): number {
    return ticksToMs(this.#history.tick);
  }

  get durationMs(): number {
    const { playedTicks } = this.#history;
    if (this.#lastTick !== undefined) {
      return ticksToMs(Math.max(this.#lastTick, this.#history.tick));
    }
    const marked = this.#events.length > 0 ? this.#events.at(-1)!.tick + TAIL_TICKS : 0;
    const grown = (Math.floor(playedTicks / GROWTH_TICKS) + 1) * GROWTH_TICKS;
    return ticksToMs(this.subject === "map" && marked > playedTicks ? marked : grown);
  }

  get atEnd(): boolean {
    const { origin, tick, endTick } = this.#history;
    return origin.cutscene !== undefined && tick === endTick;
  }

  contents(): TimelineContents {
    const { origin: { name, map, cutscene }, revision } = this.#history;
    const { subject } = this;
    if (subject === "map" && revision !== this.#forecastRevision) this.#lookAhead();
    const findings = this.#port.findings(name);
    const keys = [subject, this.#forecast, this.#events.length, findings];
    if (this.#made?.keys.every((key, index) => key === keys[index])) return this.#made.contents;

    const outlines = this.#outlines ??= listCutscenes(map);
    // Just after a save, the forecast still has the old words, and the run has the new ones.
    const { events: played } = this.#history;
    const events = [...played, ...this.#events.slice(played.length)];
    const ownFirst = [...outlines.filter(({ name }) => name === cutscene), ...outlines];
    const contents = {
      subject,
      frameMs: ticksToMs(1),
      cutscene,
      cutscenes: outlines.map(({ name, starts, lines }) => ({ name, starts, lines: lines.length })),
      lines: linesOf(events, ownFirst, findings),
      marks: marksOf(events, this.#forecast?.cuts ?? []),
      findings: listFindings(findings, ownFirst),
    };
    this.#made = { keys, contents };
    return contents;
  }

  /** It stops one frame short of the end, at which a menu or another map would take the picture. */
  async seek(ms: number): Promise<void> {
    const history = this.#history;
    const { session } = this.#driver;
    const go = (tick: number) =>
      this.#port.perform(`seek ${tick}f`, () => session.seek(ticksToMs(tick)));
    await go(Math.min(msToTicks(ms), this.#lastTick ?? history.playedTicks + MAX_AHEAD_TICKS));
    await this.backFromEnd();
  }

  /** Steps back, if a seek has run into an end that was not known before. */
  async backFromEnd(): Promise<void> {
    const { tick, endTick = Infinity } = this.#history;
    const stillRuns = this.#driver.session.history === this.#history;
    if (stillRuns && tick >= endTick && endTick > 0) await this.seek(Infinity);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stopLooking.abort();
    await this.#looking;
  }

  /** The last tick before the end, if the end is known. */
  get #lastTick(): number | undefined {
    const endTick = this.#history.endTick ?? this.#forecast?.endTick;
    return endTick === undefined ? undefined : Math.max(0, endTick - 1);
  }

  /** Both runs give the same events, so those of the one that has got further are taken. */
  get #events(): readonly TimedEvent[] {
    const { events } = this.#history;
    const ahead = this.#forecast?.events ?? [];
    return ahead.length > events.length ? ahead : events;
  }

  #lookAhead(): void {
    if (this.#forecastRevision !== undefined) this.#forecast = undefined;
    this.#forecastRevision = this.#history.revision;
    this.#stopLooking.abort();
    const { signal } = this.#stopLooking = new AbortController();
    this.#looking = this.#looking.then(async () => {
      const forecast = await lookAhead(this.#driver, this.#history, signal);
      if (signal.aborted) return;
      this.#forecast = forecast;
      this.#port.changed();
    });
  }
}

/** A map whose script cannot be run has none. It gives its own warning when it starts. */
export function listCutscenes(map: LoadedMap): readonly CutsceneOutline[] {
  try {
    return map.cutscenes?.() ?? [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [];
  }
}
