import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { projectRoot } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { PROGRAMS, systemTest, which } from "../support/needs.ts";

/** Runs a copy of `run` on a PATH that has one package manager, and returns what it was asked. */
async function installedFor(task: string, manager: string, system: string, CI = "") {
  using folder = tempFolder({ "run": Deno.readFileSync(`${projectRoot}run`), "asked": "" });
  const programs = {
    [manager]: `echo "$*" >> asked; exit 1`,
    uname: `echo ${system}`,
    id: "echo 0",
    find: "",
    env: 'shift; "$@"',
    deno: "",
  };
  for (const [name, body] of Object.entries(programs)) {
    Deno.chmodSync(folder.write(`bin/${name}`, `#!/bin/sh\n${body}`), 0o755);
  }
  for (const name of ["dirname", "grep", "cmp"]) {
    Deno.symlinkSync(which(name)!, folder.path("bin", name));
  }
  const options = { cwd: folder.root, clearEnv: true, env: { PATH: folder.path("bin"), CI } };
  assert((await new Deno.Command("/bin/sh", { args: ["run", task], ...options }).output()).success);
  return folder.read("asked").match(/(?<= )\w\S*$/gm) ?? [];
}

systemTest("run installs only what a task needs, each package on its own", ["proc"], async () => {
  assert.deepEqual(await installedFor("test", "brew", "Darwin"), ["ffmpeg", "gettext"]);
  assert.deepEqual(await installedFor("serve", "pacman", "Linux"), ["ffmpeg", "noto-fonts-cjk"]);
  assert.deepEqual(await installedFor("proofread", "pacman", "Linux"), []);
});

systemTest("in CI, run installs every program that a test can need", ["proc"], async () => {
  const packages = {
    WebKitWebDriver: "webkit2gtk-driver",
    Xvfb: "xvfb",
    msgfmt: "gettext",
    ps: "procps",
    script: "bsdutils",
  };
  const installed = await installedFor("test", "apt-get", "Linux", "true");
  const missing = PROGRAMS.filter((program) => !installed.includes(packages[program] ?? program));
  // `run` also looks in /usr/sbin, and so finds this machine's own nginx.
  assert.deepEqual(missing, existsSync("/usr/sbin/nginx") ? ["nginx"] : []);
});
