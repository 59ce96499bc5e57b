// Ctrl-C, SIGTERM and a closed terminal.

const EXIT_CODES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 } as const;
const SIGNALS = Object.keys(EXIT_CODES) as (keyof typeof EXIT_CODES)[];

/** Under `deno task`, one Ctrl-C arrives twice: from the terminal, and passed on by the task. */
const SAME_SIGNAL_MS = 1000;

/** After a signal, a program that does not answer for this long is in an endless loop. */
const UNANSWERED_MS = 2000;

let interrupt: (() => void) | undefined;

/** Makes a signal exit by way of the `unload` event, which removes scratch files and decoders. */
export function exitOnSignals(): void {
  let firstAtMs: number | undefined;
  for (const signal of SIGNALS) {
    Deno.addSignalListener(signal, () => {
      if (firstAtMs === undefined && interrupt) {
        interrupt();
        firstAtMs = performance.now();
      } else if (firstAtMs === undefined || performance.now() - firstAtMs > SAME_SIGNAL_MS) {
        Deno.exit(EXIT_CODES[signal]);
      }
    });
  }
}

/** Has the first signal call `stop`, for a clean shutdown. A later one exits at once. */
export function onInterrupt(stop: () => void): Disposable {
  interrupt = stop;
  return { [Symbol.dispose]: () => interrupt = undefined };
}

/**
 * Lets a signal end the process even while a user's code loops, when no listener of this thread can
 * run. Another thread hears the signal too, and kills the process if this one stops answering.
 */
export function killOnSignalIfStuck(): void {
  // Sent as source text, because a package's TypeScript files are renamed.
  const source = `(${watch})(${JSON.stringify(SIGNALS)}, ${UNANSWERED_MS})`;
  const watcher = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, {
    type: "module",
  });
  watcher.onmessage = () => watcher.postMessage("alive");
}

/** Runs in a worker, so it can use nothing else of this file. */
function watch(signals: Deno.Signal[], unansweredMs: number): void {
  const main = self as unknown as Worker;
  let answered = true;
  let timer: ReturnType<typeof setInterval> | undefined;
  const ask = () => {
    if (answered) {
      answered = false;
      return main.postMessage("alive?");
    }
    try {
      console.error("error: The Game does not return, so it is killed. Look for an endless loop.");
    } finally {
      Deno.kill(Deno.pid, "SIGKILL");
    }
  };
  main.onmessage = () => answered = true;
  for (const signal of signals) {
    Deno.addSignalListener(signal, () => timer ??= (ask(), setInterval(ask, unansweredMs)));
  }
}
