// Standard output and error, the user's folder, and the progress bar.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "../core/errors.ts";

/** Writes all of a line at once, so that an exit straight afterwards loses none of it. */
function writeLine(stream: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = new TextEncoder().encode(`${text}\n`);
  for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
}

let readerLeft = false;

/** Writes a result to standard output. */
export function print(text: string): void {
  if (readerLeft) return;
  try {
    writeLine(Deno.stdout, text);
  } catch (error) {
    // A reader such as `head` has closed the pipe. The work goes on, to get the right exit code.
    readerLeft = error instanceof Deno.errors.BrokenPipe;
    if (readerLeft) return;
    tell(`error: Cannot write to standard output: ${messageOf(error)}`);
    Deno.exit(1);
  }
}

/** Writes progress or an error to standard error. */
export function tell(text: string): void {
  try {
    writeLine(Deno.stderr, text);
  } catch {
    // The failure cannot be reported, and a full log must not stop a server.
  }
}

const told = new Set<string>();
const MAX_REMEMBERED = 1000;

/** As `tell`, but never repeats a text. */
export function tellOnce(text: string): void {
  if (told.has(text)) return;
  if (told.size === MAX_REMEMBERED) told.clear();
  told.add(text);
  tell(text);
}

export function warn(message: string): void {
  tellOnce(`warning: ${message}`);
}

/**
 * Resolves a path against the user's folder. Our `deno task` runs in our own folder, and gives the
 * user's in INIT_CWD. In any other folder, INIT_CWD comes from another program's task.
 */
export function userPath(path: string): string {
  const inOurFolder = Deno.cwd() === resolve(fileURLToPath(new URL("..", import.meta.url)));
  return resolve(inOurFolder && Deno.env.get("INIT_CWD") || Deno.cwd(), path);
}

export interface ProgressBar extends Disposable {
  update(done: number, total: number, title?: string): void;
}

/** A bar on standard error, if that is a terminal. */
export async function progressBar(title: string): Promise<ProgressBar> {
  if (!Deno.stderr.isTerminal()) return { update() {}, [Symbol.dispose]() {} };
  const { SingleBar, Format } = await import("cli-progress");
  const bar = new SingleBar({
    format: "{title} {bar} {percentage}%{eta_formatted}",
    // While nothing moves, the library has no estimate and gives a word in place of a number.
    formatTime: (seconds: unknown, options: object) =>
      typeof seconds === "number" ? ` (${Format.TimeFormat(seconds, options, 1)} left)` : "",
    clearOnComplete: true,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    linewrap: null,
  });
  bar.start(1, 0, { title });
  return {
    update: (done, total, now = title) =>
      bar.update(total > 0 ? Math.min(1, done / total) : 0, { title: now }),
    [Symbol.dispose]: () => bar.stop(),
  };
}
