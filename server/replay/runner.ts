import { isAbsolute, resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Frame } from "../../core/frame/frame.ts";
import type { Size } from "../../core/frame/geometry.ts";
import type { Command } from "../../core/script/command.ts";
import type { EventPattern } from "../../core/script/events.ts";
import { describeFault, type Statement } from "../../core/script/parse.ts";
import { describeEvent, describePattern, Trace } from "../../core/script/trace.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import type { PlayerView } from "../../core/session/player.ts";
import { LONE_PLAYER } from "../../core/session/roster.ts";
import { msToTicks } from "../../core/time.ts";
import { locate, statOf } from "../files/disk.ts";
import { userFile } from "../games/recognise.ts";
import type { SessionDriver } from "../driver/driver.ts";
import { isScriptDeath, scriptDeathError } from "../driver/script_death.ts";
import { FrameCapture } from "./frame_capture.ts";
import type { GameErrors } from "./game_errors.ts";
import { type Actor, perform, playerOf } from "./perform.ts";

const MAX_WAIT_MINUTES = 20;
const MAX_REASONS_SHOWN = 12;

/** What a `screenshot` command took. */
export interface Screenshot {
  /** The name that the script gave it. */
  readonly file: string;
  /** The script's line. */
  readonly line: number;
  /** What was drawn, as data. */
  readonly frame: Frame;
  /** Its pixels. */
  readonly png: Uint8Array;
}

export interface RunnerOptions {
  readonly file: string;
  readonly folder: string;
  readonly size: Size;
  /** Given when the game is the user's own code. */
  readonly gameErrors?: GameErrors;
  onEvent?(event: TraceEvent, line: number): void;
  onScreenshot(screenshot: Screenshot): void | Promise<void>;
}

/** Runs a script's statements on the virtual clock, which never sleeps. */
export class Runner implements Actor, AsyncDisposable {
  readonly driver: SessionDriver;
  readonly statements: readonly Statement[];
  readonly trace: Trace = new Trace();
  readonly capture: FrameCapture;
  /** The selected player: input comes from them, and a screenshot shows their display. */
  player: string;
  /** Called before each tick, to record it. */
  beforeTick?: () => Promise<void>;
  readonly #options: RunnerOptions;
  #current: Statement;
  /** The event of the map's main thread dying. It fails the run, unless the script expects it. */
  #fatal?: TraceEvent;

  constructor(driver: SessionDriver, statements: readonly Statement[], options: RunnerOptions) {
    this.driver = driver;
    this.statements = statements;
    this.capture = new FrameCapture(driver);
    this.player = firstPlayer(statements);
    this.#options = options;
    this.#current = statements[0];
    const expectsDeath = statements.some(({ command }) =>
      "pattern" in command && command.pattern.event === "thread-died" &&
      !("present" in command && !command.present)
    );
    driver.listeners.add((event) => {
      if (isScriptDeath(event) && !expectsDeath) this.#fatal ??= event;
      this.trace.events.push(event);
      options.onEvent?.(event, this.#current.line);
    });
    driver.send(this.player, { kind: "join", size: options.size });
  }

  /** Whose display a video shows: the selected player's or, once they have left, the first one's. */
  get watched(): PlayerView {
    const { session } = this.driver;
    return session.player(this.player) ?? session.seated.at(0) ?? playerOf(this.driver, this);
  }

  async run(): Promise<void> {
    try {
      for (const [index, statement] of this.statements.entries()) {
        this.#current = statement;
        const work = () => this.#run(statement, this.statements[index + 1]?.command);
        await (this.#options.gameErrors?.run(work) ?? work());
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fault = error.at ? { problem: error.message } : error;
      const where = { ...this.#current, file: this.#options.file };
      throw new InputError(describeFault(fault, where), { cause: error });
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.capture[Symbol.asyncDispose]();
  }

  async #run(statement: Statement, next: Command | undefined): Promise<void> {
    const { driver } = this;
    const { command, line } = statement;
    switch (command.kind) {
      case "wait": {
        const untilMs = driver.session.nowMs + command.ms;
        await this.#tickUntil(msToTicks(untilMs));
        return driver.session.restUntil(untilMs);
      }
      case "wait-for":
        return await this.#waitFor(command.pattern);
      case "in-frame": {
        const file = command.map && await this.fileNamed(command.map);
        if (command.map && file) driver.mapFiles.set(command.map, file);
        driver.session.inNextFrame((access) => {
          this.#current = statement;
          command.run(access);
        });
        // Consecutive commands of this kind run in one logic frame.
        if (next?.kind !== "in-frame") await this.#tickUntil(driver.session.ticks + 1);
        return;
      }
      case "player":
        return this.#select(command.name);
      case "screenshot": {
        const { frame, picture } = await this.capture.frameFor(playerOf(driver, this).name);
        const png = driver.renderer.png(frame, picture);
        return await this.#options.onScreenshot({ file: command.file, line, frame, png });
      }
      case "expect":
        return this.#expect(command.pattern, command.present);
      default:
        await perform(driver, command, this);
    }
  }

  async fileNamed(name: string): Promise<string | undefined> {
    const { folder } = this.#options;
    const path = isAbsolute(name) ? name : resolve(folder, name.replaceAll("\\", "/"));
    return await userFile(name, await statOf(path) ? path : locate(folder, name));
  }

  #select(name: string): void {
    const { session } = this.driver;
    const size = (session.player(this.player) ?? this.#options).size;
    if (!session.player(name)) this.driver.send(name, { kind: "join", size, guest: true });
    this.player = name;
  }

  /** Returns whether `done` ended the wait. Throws if the map's script died in it. */
  async #tickUntil(ticks: number, done?: () => boolean): Promise<boolean> {
    const until = () => this.#fatal !== undefined || done?.() === true;
    const ended = await this.driver.tickUntil(ticks, { until, beforeTick: this.beforeTick });
    if (!this.#fatal) return ended;
    throw scriptDeathError(this.#fatal, "If this replay tests that fault, add: expect thread-died");
  }

  async #waitFor(pattern: EventPattern): Promise<void> {
    const { session } = this.driver;
    // The limit is extended by the length of the movie that plays, since that will end.
    const limitMs = MAX_WAIT_MINUTES * 60_000 + (session.movie?.durationMs ?? 0);
    const came = this.trace.waiterFor(pattern);
    if (await this.#tickUntil(session.ticks + msToTicks(limitMs), came)) return;
    const reasons = session.waitingFor();
    const more = reasons.length - MAX_REASONS_SHOWN;
    throw new InputError([
      `No ${describePattern(pattern)} came in ${MAX_WAIT_MINUTES} minutes of game time`,
      this.trace.describeLast(pattern),
      reasons.length > 0 ? "  the game waits:" : "  the game waits for nothing",
      ...reasons.slice(0, MAX_REASONS_SHOWN).map((reason) => `    ${reason}`),
      ...more > 0 ? [`    and ${more} more`] : [],
    ].join("\n"));
  }

  #expect(pattern: EventPattern, present: boolean): void {
    const { trace } = this;
    const found = trace.find(pattern);
    if (present === (found !== undefined)) return;
    const problem = found
      ? `Expected no ${describePattern(pattern)}, but it came at ${describeEvent(found)}`
      : `Expected ${describePattern(pattern)}, but there has been none`;
    throw new InputError(`${problem}\n${trace.describeLast(pattern)}`);
  }
}

/** The player who joins first: the one that the script selects before any input, or the default. */
function firstPlayer(statements: readonly Statement[]): string {
  const first = statements.find(({ verb, command: { kind } }) =>
    kind === "player" || kind === "point" || (kind === "send" && verb !== "size" && verb !== "set")
  )?.command;
  return first?.kind === "player" ? first.name : LONE_PLAYER;
}
