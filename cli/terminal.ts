// The command line's side of the world: the two streams, the user's folder and signals.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "../core/errors.ts";

/** Writes all of a line at once, so that an exit straight afterwards loses none of it. */
function writeLine(stream: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = new TextEncoder().encode(`${text}\n`);
  for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
}

/** Writes a result to standard output. */
export function print(text: string): void {
  try {
    writeLine(Deno.stdout, text);
  } catch (error) {
    // Whoever read us, such as `head`, has had enough.
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
    tell(`error: Cannot write to standard output: ${messageOf(error)}`);
    Deno.exit(1);
  }
}

/** Writes progress or an error to standard error. */
export function tell(text: string): void {
  try {
    writeLine(Deno.stderr, text);
  } catch {
    // There is nowhere left to say so, and a full log must not stop a server.
  }
}

const told = new Set<string>();
const MAX_REMEMBERED = 1000;

/** As `tell`, but once however often its cause recurs. */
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
 * A path as the user meant it. Our `deno task` runs in our own folder, and says where the user was.
 * Anywhere else that word would be from some other program's task, and means nothing here.
 */
export function userPath(path: string): string {
  const inOurFolder = Deno.cwd() === resolve(fileURLToPath(new URL("..", import.meta.url)));
  return resolve(inOurFolder && Deno.env.get("INIT_CWD") || Deno.cwd(), path);
}

export interface ProgressBar extends Disposable {
  update(done: number, total: number): void;
}

/** A bar on standard error, if that is a terminal. */
export async function progressBar(title: string): Promise<ProgressBar> {
  if (!Deno.stderr.isTerminal()) return { update() {}, [Symbol.dispose]() {} };
  const { SingleBar } = await import("cli-progress");
  const format = "{title} {bar} {percentage}% ({eta_formatted} left)";
  const bar = new SingleBar({
    format,
    clearOnComplete: true,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    linewrap: null,
  });
  bar.start(1, 0, { title });
  return {
    update: (done, total) => bar.update(total > 0 ? Math.min(1, done / total) : 0),
    [Symbol.dispose]: () => bar.stop(),
  };
}

const EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 } as const;
let interrupt: (() => void) | undefined;

/** Makes a signal exit by way of the `unload` event, which removes scratch files and decoders. */
export function exitOnSignals(): void {
  for (const [signal, code] of Object.entries(EXIT_CODES)) {
    if (Deno.build.os === "windows" && signal !== "SIGINT") continue;
    Deno.addSignalListener(signal as Deno.Signal, () => {
      const stop = interrupt ?? (() => Deno.exit(code));
      interrupt = undefined;
      stop();
    });
  }
}

/** Has the first Ctrl-C or SIGTERM call `stop`, for a clean shutdown. A second one exits at once. */
export function onInterrupt(stop: () => void): Disposable {
  interrupt = stop;
  return { [Symbol.dispose]: () => interrupt = undefined };
}
