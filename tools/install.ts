// Installs the `intermission` command from a copy of this checkout, which can then be deleted.
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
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
const bin = join(root, "bin");

rmSync(app, { recursive: true, force: true });
const modules = readdirSync(checkout).filter((name) => name.endsWith(".ts"));
for (const part of [...PARTS, ...modules]) {
  cpSync(join(checkout, part), join(app, part), { recursive: true });
}

// The command calls `deno`, and the one that `run` fetched goes away with the checkout.
const deno = join(bin, basename(Deno.execPath()));
if (Deno.execPath().startsWith(checkout) && !existsSync(deno)) {
  mkdirSync(bin, { recursive: true });
  copyFileSync(Deno.execPath(), deno);
}

const flags = ["--global", "--force", "--allow-all", "--name=intermission", `--root=${root}`];
const { code } = await new Deno.Command(Deno.execPath(), {
  args: [
    "install",
    "--quiet",
    ...flags,
    `--config=${join(app, "deno.json")}`,
    join(app, "cli", "main.ts"),
  ],
}).spawn().status;
if (code !== 0) Deno.exit(code);

console.log(`The command is ${join(bin, "intermission")}`);
console.log(`The library is ${join(app, "mod.ts")}`);
if (!Deno.env.get("PATH")?.split(delimiter).some((folder) => resolve(folder) === bin)) {
  const how = Deno.build.os === "windows" ? "" : `:\n  export PATH="${bin}:$PATH"`;
  console.log(`Add ${bin} to your PATH${how}`);
}
