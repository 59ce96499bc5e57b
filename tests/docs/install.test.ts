import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { projectRoot } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest } from "../support/needs.ts";
import { blocksOf } from "./pages.ts";

const USE = `
  intermission --version
  intermission render-menu --screen audio
  intermission render-menu --screen controls --game catch.ts
  intermission playmovie HumanEd --at 11.8`;

systemTest(
  "each way of installing works once the checkout is gone",
  ["ffmpeg", "git", "npm"],
  async () => {
    using home = tempFolder();
    const shell = async (cwd: string, script: string, root = "none") => {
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
      const command = new Deno.Command("sh", { args: ["-ec", script], cwd: home.path(cwd), env });
      const { success, stderr } = await command.output();
      assert(success, `${script}\n${new TextDecoder().decode(stderr)}`);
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
    await shell("checkout", fromClone, "cloned");
    await shell("checkout", fromPackage, "packed");
    for (const gone of ["origin", "checkout"]) {
      Deno.removeSync(home.path(gone), {
        recursive: true,
      });
    }

    for (const root of ["cloned", "packed"]) {
      cpSync(join(projectRoot, "examples"), home.path(`${root} project`), { recursive: true });
      await shell(`${root} project`, USE, root);
      assert(home.list(`${root} project`).includes("audio.png"));
    }
    await shell("packed project", `${asLibrary}\ndeno test -A`);
  },
);
