// Installs the `intermission` command from a copy of this checkout, which can then be deleted.
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { userPath } from "../cli/terminal.ts";

/** What the command needs, besides the modules at the top of the checkout. */
const PARTS = [
  "cli",
  "core",
  "demo",
  "examples",
  "render",
  "server",
  "deno.json",
  "deno.lock",
  "LICENSE",
  "NOTICE.md",
];

const checkout = fileURLToPath(new URL("..", import.meta.url));
const root = userPath(Deno.env.get("DENO_INSTALL_ROOT") ?? join(homedir(), ".deno"));
const app = join(root, "intermission-app");

rmSync(app, { recursive: true, force: true });
const modules = readdirSync(checkout).filter((name) => name.endsWith(".ts"));
for (const part of [...PARTS, ...modules]) {
  cpSync(join(checkout, part), join(app, part), { recursive: true });
}

// The command calls `deno`, and the one that `run` fetched goes away with the checkout.
const deno = join(root, "bin", basename(Deno.execPath()));
if (Deno.execPath().startsWith(checkout) && !existsSync(deno)) {
  mkdirSync(join(root, "bin"), { recursive: true });
  copyFileSync(Deno.execPath(), deno);
}

const flags = ["--global", "--force", "--allow-all", "--name=intermission", `--root=${root}`];
const { code } = await new Deno.Command(Deno.execPath(), {
  args: ["install", ...flags, `--config=${join(app, "deno.json")}`, join(app, "cli", "main.ts")],
}).spawn().status;
if (code === 0) console.log(`The library is ${join(app, "mod.ts")}`);
Deno.exit(code);
