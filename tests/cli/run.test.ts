import assert from "node:assert/strict";
import { projectRoot } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest, which } from "../support/needs.ts";

/** Runs a copy of `run` on a PATH that has one package manager, and returns what it was asked. */
async function installedFor(task: string, manager: string, system: string): Promise<string[]> {
  using folder = tempFolder({ "run": Deno.readFileSync(`${projectRoot}run`), "asked": "" });
  const programs = {
    [manager]: `echo "$*" >> asked; exit 1`,
    uname: `echo ${system}`,
    id: "echo 0",
    find: "",
    deno: "",
  };
  for (const [name, body] of Object.entries(programs)) {
    Deno.chmodSync(folder.write(`bin/${name}`, `#!/bin/sh\n${body}`), 0o755);
  }
  for (const name of ["dirname", "grep", "cmp"]) {
    Deno.symlinkSync(which(name)!, folder.path("bin", name));
  }
  const options = { cwd: folder.root, clearEnv: true, env: { PATH: folder.path("bin") } };
  assert((await new Deno.Command("/bin/sh", { args: ["run", task], ...options }).output()).success);
  return folder.read("asked").match(/\S+$/gm) ?? [];
}

systemTest("run installs only what a task needs, each package on its own", ["proc"], async () => {
  assert.deepEqual(await installedFor("test", "brew", "Darwin"), ["ffmpeg", "gettext"]);
  assert.deepEqual(await installedFor("serve", "pacman", "Linux"), ["ffmpeg", "noto-fonts-cjk"]);
  assert.deepEqual(await installedFor("proofread", "pacman", "Linux"), []);
});
