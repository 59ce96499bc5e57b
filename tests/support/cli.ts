import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../../", import.meta.url));

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string>;
  stdin?: string;
}

/** Starts the command line as a user would, with no desktop on which to open a browser. */
export function spawnCli(args: string[], { cwd = projectRoot, env, stdin }: CliOptions = {}) {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", `--config=${projectRoot}deno.json`, `${projectRoot}cli/main.ts`, ...args],
    cwd,
    env: { INIT_CWD: cwd, NO_COLOR: "1", DISPLAY: "", WAYLAND_DISPLAY: "", ...env },
    stdin: stdin === undefined ? "null" : "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Runs the command line to its end. */
export async function runCli(args: string[], options: CliOptions = {}) {
  const child = spawnCli(args, options);
  if (options.stdin !== undefined) await new Blob([options.stdin]).stream().pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}
