import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../../", import.meta.url));

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string>;
  stdin?: string;
  /** The project's own unless given. */
  config?: string;
}

/** Starts Deno with every permission, and no desktop on which to open a browser. */
export function spawnDeno(verb: "run" | "test", args: string[], options: CliOptions = {}) {
  const { cwd = projectRoot, config = `${projectRoot}deno.json`, env, stdin } = options;
  return new Deno.Command(Deno.execPath(), {
    args: [verb, "-A", `--config=${config}`, ...args],
    cwd,
    env: { INIT_CWD: cwd, NO_COLOR: "1", DISPLAY: "", WAYLAND_DISPLAY: "", ...env },
    stdin: stdin === undefined ? "null" : "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Runs Deno to its end. */
export async function runDeno(verb: "run" | "test", args: string[], options: CliOptions = {}) {
  const child = spawnDeno(verb, args, options);
  if (options.stdin !== undefined) await new Blob([options.stdin]).stream().pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

const MAIN = `${projectRoot}cli/main.ts`;

/** Starts the command line as a user would. */
export function spawnCli(args: string[], options?: CliOptions) {
  return spawnDeno("run", [MAIN, ...args], options);
}

/** Runs the command line to its end. */
export function runCli(args: string[], options?: CliOptions) {
  return runDeno("run", [MAIN, ...args], options);
}
