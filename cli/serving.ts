// What `serve` and `playmovie` share: the server's options, and opening a browser.
import { type Command, InvalidArgumentError } from "commander";
import { userPath } from "./terminal.ts";

/** What `servingOptions` gives. */
export interface ServingFlags {
  readonly host?: string;
  readonly port?: number;
  readonly token?: string;
  readonly allowHost?: readonly string[];
  readonly open?: boolean;
  readonly record?: string;
}

export function servingOptions(command: Command): Command {
  return command.optionsGroup("Serving options:")
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--port <n>", "the port to listen on (default: a free one)", portArgument)
    .option("--token <secret>", "the secret in the host's link (default: random)")
    .option(
      "--allow-host <name>",
      "a name by which browsers reach the server (repeatable)",
      (name, names: string[] = []) => [...names, name],
    )
    .option("--no-open", "do not open a browser")
    .option("--record <file>", "write a script that replays what happens", userPath);
}

function portArgument(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 to 65535.");
}

/** Opens a URL in the desktop's browser. False if there is no desktop, or no way to ask it. */
export async function openBrowser(url: string): Promise<boolean> {
  const set = (...names: string[]) => names.some((name) => Deno.env.get(name));
  const hasDesktop = ["darwin", "windows"].includes(Deno.build.os)
    ? !set("SSH_CONNECTION")
    : set("DISPLAY", "WAYLAND_DISPLAY");
  if (!hasDesktop) return false;
  const { default: open } = await import("open");
  return await open(url).then(() => true, () => false);
}
