import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { type LoggedEvent, parseEventLog } from "../../core/script/event_log.ts";
import { describeFault } from "../../core/script/parse.ts";
import { describeEvent } from "../../core/script/trace.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import { splitLines } from "../../core/text/lines.ts";
import { diskFile, fileError, statOf } from "../files/disk.ts";
import { checkOutputFolder, removeOutput, writeOutput } from "../files/output.ts";
import { type Scratch, scratchFolder, writeScratch } from "../files/scratch.ts";
import { readBytes } from "../files/source.ts";
import { readText } from "../files/text.ts";
import { equalsGolden, isCompared, versionCorner } from "./release_changes.ts";
import type { Screenshot } from "./runner.ts";

const TRACE_FILE = "trace.jsonl";
const UPDATE_CURE = "If the change is meant, run again with --update";

/** Takes one script's events and screenshots, to write or to check them. */
export interface Goldens extends Disposable {
  event(event: TraceEvent, line: number): void;
  screenshot(screenshot: Screenshot): Promise<void>;
  /** Called once the script has run with no error. */
  finish(): Promise<void>;
}

/** Writes a script's goldens into a folder. They replace the old ones only if the script passes. */
export class GoldenWriter implements Goldens {
  readonly #folder: string;
  readonly #staging: Scratch;
  readonly #lines: string[] = [];
  readonly #files = new Set<string>();
  readonly #onRemoved: (path: string) => void;

  constructor(folder: string, onRemoved: (path: string) => void) {
    this.#onRemoved = onRemoved;
    this.#folder = folder;
    checkOutputFolder(folder);
    this.#staging = scratchFolder();
  }

  event(event: TraceEvent): void {
    this.#lines.push(`${JSON.stringify(event)}\n`);
  }

  async screenshot({ file, png }: Screenshot): Promise<void> {
    if (this.#files.has(file)) {
      throw new InputError(`An earlier screenshot is named ${file} too`, {
        cure: "Give each golden a name of its own",
      });
    }
    this.#files.add(file);
    await writeScratch(join(this.#staging.path, file), png);
  }

  async finish(): Promise<void> {
    const stale = await staleGoldens(this.#folder, this.#files);
    if (stale.length > 0 && !await statOf(join(this.#folder, TRACE_FILE))) {
      throw new InputError(`It holds other pictures and no ${TRACE_FILE}, so it is not a golden`, {
        at: { file: this.#folder },
        cure: "Give --golden a folder of its own",
      });
    }
    for (const path of stale) {
      await removeOutput(path);
      this.#onRemoved(path);
    }
    for (const file of this.#files) {
      const staged = join(this.#staging.path, file);
      const png = await Deno.readFile(staged).catch((cause) => {
        throw fileError("read", staged, cause);
      });
      await writeOutput(join(this.#folder, file), png);
    }
    await writeOutput(join(this.#folder, TRACE_FILE), this.#lines.join(""));
  }

  [Symbol.dispose](): void {
    this.#staging[Symbol.dispose]();
  }
}

export interface CheckOptions {
  readonly script: { readonly file: string; readonly text: string };
  /** Where the script's goldens are. */
  readonly folder: string;
  /** Where to leave what differs. */
  readonly failures: string;
}

/** Compares a script's trace and screenshots with its goldens. */
export class GoldenChecker implements Goldens {
  readonly #options: CheckOptions;
  readonly #expected: readonly LoggedEvent[];
  readonly #files = new Set<string>();
  readonly #actual: string[] = [];
  /** In the order in which they arose. */
  readonly #differences: { readonly line: number; readonly problem: string }[] = [];
  /** How many of the expected events have been compared. */
  #compared = 0;
  #traceDiffers = false;

  static async open(options: CheckOptions): Promise<GoldenChecker> {
    const path = join(options.folder, TRACE_FILE);
    if (!await statOf(path)) {
      throw new InputError(`${options.script.file} has no golden: ${path} is missing`, {
        cure: "Run once with --update, look at what it writes, and commit that",
      });
    }
    const text = await readText(await diskFile(path), { encoding: "utf-8" });
    const events = parseEventLog(text, path, "Write the goldens again with --update");
    return new GoldenChecker(options, events);
  }

  constructor(options: CheckOptions, expected: readonly LoggedEvent[]) {
    this.#options = options;
    this.#expected = expected.filter(isCompared);
  }

  event(event: TraceEvent, line: number): void {
    if (isCompared(event)) {
      const expected = this.#expected[this.#compared++];
      if (!expected || !equalsGolden(event, expected)) this.#noteTrace(line, expected, event);
    }
    this.#actual.push(JSON.stringify(event));
  }

  async screenshot({ file, line, frame, png }: Screenshot): Promise<void> {
    this.#files.add(file);
    const path = join(this.#options.folder, file);
    const golden = await statOf(path) && await readBytes(await diskFile(path));
    const { comparePngs } = await import("../../render/compare.ts");
    const difference = golden
      ? await comparePngs(golden, png, versionCorner(frame))
      : { description: `${path} is missing` };
    if (!difference) return;
    const problem = [`${file} differs from its golden: ${difference.description}`];
    for (
      const [kind, bytes] of Object.entries({ expected: golden, actual: png, diff: difference.png })
    ) {
      if (!bytes) continue;
      const left = join(this.#options.failures, file.replace(/\.png$/i, `.${kind}.png`));
      await writeOutput(left, bytes);
      problem.push(`  ${`${kind}:`.padEnd(9)} ${left}`);
    }
    this.#differences.push({ line, problem: problem.join("\n") });
  }

  async finish(): Promise<void> {
    const { script: { file, text }, folder, failures } = this.#options;
    const lines = splitLines(text.trimEnd());
    const missed = this.#expected[this.#compared];
    if (missed) this.#noteTrace(lines.length, missed, undefined);
    const stale = await staleGoldens(folder, this.#files);
    if (this.#differences.length + stale.length === 0) return;
    const report = this.#differences.map(({ line, problem }) =>
      describeFault({ problem }, { file, line, source: lines[line - 1] ?? "" })
    );
    for (const path of stale) report.push(`${path}: No line of ${file} makes this golden any more`);
    if (this.#traceDiffers) {
      const path = join(failures, "trace.actual.jsonl");
      await writeOutput(path, this.#actual.map((line) => `${line}\n`).join(""));
      report.push(`  the whole trace: ${path}`);
    }
    throw new InputError(report.join("\n"), { cure: UPDATE_CURE });
  }

  [Symbol.dispose](): void {}

  /** Notes only the first difference in a trace, because all later events are shifted by it. */
  #noteTrace(
    line: number,
    expected: LoggedEvent | undefined,
    actual: TraceEvent | undefined,
  ): void {
    if (this.#traceDiffers) return;
    this.#traceDiffers = true;
    const describe = (event?: LoggedEvent) => event ? describeEvent(event) : "no more events";
    const problem = `Event ${this.#actual.length + 1} of the trace differs from its golden\n` +
      `  expected: ${describe(expected)}\n  actual:   ${describe(actual)}`;
    this.#differences.push({ line, problem });
  }
}

/** The pictures in a script's golden folder that are not among `made`. */
async function staleGoldens(folder: string, made: ReadonlySet<string>): Promise<string[]> {
  if (!await statOf(folder)) return [];
  const names = await readdir(folder, { recursive: true }).catch((cause) => {
    throw fileError("read", folder, cause);
  });
  const wanted = new Set([...made].map((file) => join(file).normalize()));
  return names.filter((name) => extensionOf(name) === ".png" && !wanted.has(name.normalize()))
    .sort().map((name) => join(folder, name));
}
