import { InputError, messageOf } from "../../core/errors.ts";
import { failedToWrite, failureOf, tooOld } from "./failure.ts";
import { FFMPEG_CURE, type Program } from "./ffmpeg.ts";

/** How many FFmpeg processes may run at once. A movie with sound takes two. */
export const MAX_PROCESSES = 128;

/** How long FFmpeg may keep us waiting before it counts as hung. */
const TIMEOUT_MS = 20_000;
/** A damaged movie logs a line for each picture. The first and last lines are those that explain. */
const LOG_CHARS = 8192;
const CHUNK_BYTES = 64 * 1024;

export interface Job {
  readonly program?: Program;
  readonly args: readonly string[];
  /** The file that errors name. */
  readonly file: string;
  /** The file that an error in writing names, if that is another. */
  readonly output?: string;
  /** Whether we write to its standard input. */
  readonly hasInput?: boolean;
  /** How long one read or write may wait. */
  readonly timeoutMs?: number;
  /** How much longer it may take over its first output. */
  readonly extraStartMs?: number;
  /** Ends it, and makes what waits on it throw the signal's reason. */
  readonly signal?: AbortSignal;
}

const running = new Set<Deno.ChildProcess>();

function endAll(): void {
  running.forEach(end);
}

function end(child: Deno.ChildProcess): void {
  try {
    // An ffmpeg that is blocked on a full pipe ignores SIGTERM.
    child.kill("SIGKILL");
  } catch {
    // It has ended already.
  }
}

/**
 * One running ffmpeg or ffprobe. Its pipes are the back-pressure: it works only as fast as it is
 * read. It ends when disposed of, and also if we exit first.
 */
export class FfmpegProcess implements AsyncDisposable {
  readonly #job: Job;
  readonly #child: Deno.ChildProcess;
  readonly #output: ReadableStreamBYOBReader;
  readonly #input?: WritableStreamDefaultWriter<Uint8Array>;
  readonly #stop = () => end(this.#child);
  readonly #logged: Promise<void>;
  #log = "";
  #logEnd = "";
  #extraStartMs: number;
  #hung = false;

  constructor(job: Job) {
    job.signal?.throwIfAborted();
    this.#job = job;
    this.#extraStartMs = job.extraStartMs ?? 0;
    this.#child = spawn(job);
    this.#output = this.#child.stdout.getReader({ mode: "byob" });
    this.#input = job.hasInput ? this.#child.stdin.getWriter() : undefined;
    this.#logged = this.#keepLog();
    job.signal?.addEventListener("abort", this.#stop);
  }

  /** The start and the end of its error messages. */
  get log(): string {
    return this.#log + this.#logEnd;
  }

  /**
   * The next `length` bytes of its output, or fewer at the end. With `eagerly`, also any more that
   * are ready. Throws if the process failed.
   */
  async read(length: number, { eagerly = false } = {}): Promise<Uint8Array<ArrayBuffer>> {
    let buffer = new ArrayBuffer(length + (eagerly ? CHUNK_BYTES : 0));
    let filled = 0;
    await this.#withTimeout(async () => {
      while (filled < length) {
        const { value, done } = await this.#output.read(new Uint8Array(buffer, filled));
        if (value) buffer = value.buffer;
        if (done) return await this.#checkExit();
        filled += value.length;
      }
    });
    this.#extraStartMs = 0;
    return new Uint8Array(buffer, 0, filled);
  }

  /** The lines of its output, in batches. */
  async *lines(): AsyncGenerator<string[]> {
    const decoder = new TextDecoder();
    let rest = "";
    for (let bytes; (bytes = await this.read(1, { eagerly: true })).length > 0;) {
      const lines = (rest + decoder.decode(bytes, { stream: true })).split(/\r?\n/);
      rest = lines.pop()!;
      yield lines;
    }
    if (rest) yield [rest];
  }

  /** Waits for it to succeed, and gives all that it printed. */
  async text(): Promise<string> {
    return (await Array.fromAsync(this.lines())).flat().join("\n");
  }

  /** Resolves once it has taken the bytes. */
  write(bytes: Uint8Array): Promise<void> {
    return this.#withTimeout(() =>
      this.#input!.write(bytes).catch(async (cause) => {
        // The broken pipe is only a symptom, and the log has the cause.
        await this.#checkExit();
        throw cause;
      })
    );
  }

  /** Tells it that nothing more will be written, and waits for it to succeed. */
  async finish(): Promise<void> {
    await this.#input?.close().catch(() => {});
    await this.text();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#job.signal?.removeEventListener("abort", this.#stop);
    this.#stop();
    await Promise.allSettled([
      this.#output.cancel(),
      this.#input?.abort(),
      this.#child.status,
      this.#logged,
    ]);
    running.delete(this.#child);
  }

  async #withTimeout(work: () => Promise<void>): Promise<void> {
    const waitMs = (this.#job.timeoutMs ?? TIMEOUT_MS) + this.#extraStartMs;
    const timer = setTimeout(() => {
      this.#hung = true;
      this.#stop();
    }, waitMs);
    try {
      await work();
    } finally {
      clearTimeout(timer);
    }
  }

  async #checkExit(): Promise<void> {
    const [status] = await Promise.all([this.#child.status, this.#logged]);
    this.#job.signal?.throwIfAborted();
    if (this.#hung) {
      throw new InputError("FFmpeg stopped answering, and was ended", {
        at: { file: this.#job.file },
        cure: "Check that the file is whole, and that its disk is there",
      });
    }
    const { file, output = file } = this.#job;
    if (failedToWrite(this.log)) throw failureOf(output, this.log, status);
    if (status.success) return;
    const version = status.signal ? "" : await versionText(this.#job.program);
    throw tooOld(version) ?? failureOf(file, this.log, status);
  }

  async #keepLog(): Promise<void> {
    const decoder = new TextDecoder();
    for await (const bytes of this.#child.stderr) {
      const text = decoder.decode(bytes, { stream: true });
      if (this.#log.length < LOG_CHARS) this.#log += text;
      else this.#logEnd = (this.#logEnd + text).slice(-LOG_CHARS);
    }
  }
}

/** The first line that `-version` prints. It is asked for only after a failure. */
async function versionText(program?: Program): Promise<string> {
  const child = spawn({ program, args: ["-version"], file: "FFmpeg" });
  const { stdout } = await child.output().finally(() => running.delete(child));
  return new TextDecoder().decode(stdout).split("\n")[0];
}

function spawn({ program = "ffmpeg", args, file, hasInput }: Job): Deno.ChildProcess {
  if (running.size >= MAX_PROCESSES) {
    throw new InputError(`The limit of ${MAX_PROCESSES} decoders at once has been reached`, {
      at: { file },
      cure: "Try again when another movie has ended",
    });
  }
  // Under `--allow-run=ffmpeg,ffprobe`, Deno refuses to pass the loader's path on.
  const mayRunAnything = Deno.permissions.querySync({ name: "run" }).state === "granted";
  try {
    const child = new Deno.Command(program, {
      args: ["-loglevel", "error", ...(program === "ffmpeg" ? ["-nostdin"] : []), ...args],
      env: { AV_LOG_FORCE_NOCOLOR: "1", ...(mayRunAnything ? {} : { LD_LIBRARY_PATH: "" }) },
      stdin: hasInput ? "piped" : "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    // With `capture`, the processes end before the scratch files that they have open are removed.
    addEventListener("unload", endAll, { capture: true });
    running.add(child);
    return child;
  } catch (cause) {
    throw new InputError(`Cannot start ${program}: ${messageOf(cause)}`, {
      at: { file },
      cure: FFMPEG_CURE,
      cause,
    });
  }
}
