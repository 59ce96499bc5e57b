// Servers for tests and benchmarks: in this process, or in one of their own.
import type { TraceEvent } from "../../core/session/events.ts";
import { serve, type ServeOptions } from "../../mod.ts";
import { type CliOptions, spawnCli, spawnDeno } from "./cli.ts";
import { until } from "./client.ts";
import { tempFolder } from "./folder.ts";

/** What a server's health endpoint says. */
export async function healthOf(link: string) {
  const response = await fetch(new URL("/health", link), { headers: { connection: "close" } });
  return await response.json() as {
    status: string;
    rooms: number;
    viewers: number;
    movies: number;
  };
}

/** Starts a server with a profile of its own, and collects its events, log and warnings. */
export async function testServer(options: ServeOptions = {}) {
  await using parts = new AsyncDisposableStack();
  const profile = parts.use(tempFolder());
  const events: TraceEvent[] = [];
  const log: string[] = [];
  const warnings: string[] = [];
  const server = parts.use(
    await serve({
      profile: profile.root,
      onEvent: (event) => events.push(event),
      log: (line) => log.push(line),
      warn: (message) => warnings.push(message),
      ...options,
    }),
  );
  const running = parts.move();
  /** The events of a name so far that have these fields. */
  const seen = (name: string, fields: Record<string, unknown> = {}) =>
    events.filter((event) =>
      event.event === name && Object.entries(fields).every(([key, value]) => event[key] === value)
    );
  return {
    ...server,
    profile,
    events,
    log,
    warnings,
    seen,
    /** Waits for the first event of a name that has these fields. */
    event: (name: string, fields?: Record<string, unknown>) =>
      until(() => seen(name, fields).at(0)),
    health: () => healthOf(server.links.host),
    stop: () => server[Symbol.asyncDispose](),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

export function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Runs `serve`, `playmovie` or a script as a user would, and waits for the link that it prints. */
export async function spawnServer(args: string[], options: CliOptions & { script?: string } = {}) {
  const profile = tempFolder();
  const child = options.script
    ? spawnDeno("run", [options.script, ...args], options)
    : spawnCli([args[0], "--profile", profile.root, ...args.slice(1)], options);
  const said = { stdout: "", stderr: "" };
  const reading = (["stdout", "stderr"] as const).map(async (name) => {
    for await (const text of child[name].pipeThrough(new TextDecoderStream())) said[name] += text;
  });
  let code: number | undefined;
  const exited = Promise.all([child.status, ...reading]).then(([status]) => code = status.code);
  const link = await until(() => /^http\S+(?=\n)/.exec(said.stdout)?.[0] ?? code);
  if (typeof link === "number") throw new Error(`It exited with ${link}: ${said.stderr}`);
  const stop = (signal: Deno.Signal = "SIGTERM") => {
    if (code === undefined) child.kill(signal);
    return exited;
  };
  return {
    link,
    pid: child.pid,
    said,
    exited,
    stop,
    async [Symbol.asyncDispose]() {
      await stop();
      profile[Symbol.dispose]();
    },
  };
}
