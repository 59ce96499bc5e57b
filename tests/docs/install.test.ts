import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename, delimiter, dirname } from "node:path";
import { concatBytes } from "../../core/bytes.ts";
import { launchBrowser, waitForPixels } from "../support/browser.ts";
import { projectRoot } from "../support/cli.ts";
import { until } from "../support/client.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest } from "../support/needs.ts";
import { blocksOf } from "./pages.ts";

const USE = `
  intermission --version
  intermission render-menu --screen audio
  intermission render-menu --screen controls --game catch.ts
  intermission playmovie HumanEd --at 11.8
  intermission cutscenes lantern-bay Homecoming --html storyboard.html --size 320x180
  intermission strings lantern-bay --out bay.xlsx
  intermission strings lantern-bay --out bay.po
  intermission translate lantern-bay --with bay.xlsx --out translated
  intermission proofread translated --html report.html
  printf 'size 640x480\\nmap lantern-bay\\nseek 5s\\nscreenshot stage' | intermission replay -`;

/** The viewer's files are served from the installed copy. So is the worker that draws the stage. */
async function assertViewerShows(png: Uint8Array, serve: Deno.Command) {
  await using server = serve.spawn();
  let printed = "";
  const reading = (async () => {
    for await (const text of server.stdout.pipeThrough(new TextDecoderStream())) printed += text;
  })();
  const link = await until(() => /^http\S+(?=\n)/.exec(printed)?.[0]);
  await using browser = await launchBrowser();
  const page = await browser.open(`${link}#at=5`);
  await page.locator("#now", { hasText: "0:05.0" }).waitFor();
  await page.click("#open-timeline");
  await waitForPixels(page, png);
  server.kill();
  await reading;
}

systemTest(
  "each way of installing works once the checkout is gone",
  ["ffmpeg", "git", "npm", "chromium"],
  async () => {
    using home = tempFolder();
    const commandOf = (cwd: string, script: string, root = "none") => {
      const PATH = [home.path(root, "bin"), dirname(Deno.execPath()), Deno.env.get("PATH")].join(
        delimiter,
      );
      const env = {
        PATH,
        DENO_INSTALL_ROOT: home.path(root),
        XDG_CONFIG_HOME: home.root,
        DISPLAY: "",
        WAYLAND_DISPLAY: "",
      };
      return { args: ["-ec", script], cwd: home.path(cwd), env };
    };
    const shell = async (cwd: string, script: string, root?: string) => {
      const { success, stdout, stderr } = await new Deno.Command("sh", commandOf(cwd, script, root))
        .output();
      assert(success, `${script}\n${new TextDecoder().decode(stderr)}`);
      return new TextDecoder().decode(concatBytes([stdout, stderr]));
    };
    const [fromClone, fromPackage, _config, asLibrary] = blocksOf("docs/install.md").map((
      { text },
    ) => text);

    const filter = (path: string) => ![".git", ".tools"].includes(basename(path));
    cpSync(projectRoot, home.path("origin"), { recursive: true, filter });
    await shell(
      "origin",
      "git init -q; git add .; git -c user.name=test -c user.email= commit -qm all",
    );
    await shell(".", `git clone -q "file://$PWD/origin" checkout`);
    const printed = await shell("checkout", fromClone, "cloned");
    assert.match(printed, /^The command is .*\nThe library is .*\n(run: .*\n)*$/);
    await shell("checkout", fromPackage, "packed");
    for (const gone of ["origin", "checkout"]) {
      Deno.removeSync(home.path(gone), { recursive: true });
    }

    const examples = { cloned: "cloned/intermission-app/examples", packed: "package/examples" };
    for (const [root, from] of Object.entries(examples)) {
      const project = `${root} project`;
      cpSync(home.path(from), home.path(project), { recursive: true });
      await shell(project, USE, root);
      assert(home.list(project).includes("audio.png"));
      const serve = commandOf(project, "exec intermission serve --mission lantern-bay", root);
      await assertViewerShows(
        Deno.readFileSync(home.path(project, "stage.png")),
        new Deno.Command("sh", { ...serve, stdout: "piped", stderr: "null" }),
      );
    }
    await shell("packed project", `${asLibrary}\ndeno test -A`);
  },
);
