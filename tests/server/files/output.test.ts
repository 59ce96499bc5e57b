import assert from "node:assert/strict";
import { join } from "node:path";
import { diskFile, folderSource, updatableFile } from "../../../server/files/disk.ts";
import { noteGameFolder, separateRun } from "../../../server/files/inputs.ts";
import { removeOutput, setAside, writeOutput, writeWhole } from "../../../server/files/output.ts";
import { scratchFolder, writeScratch } from "../../../server/files/scratch.ts";
import { REPLAY_SCRIPT } from "../../../server/replay/script_kind.ts";
import { projectRoot, spawnDeno } from "../../support/cli.ts";
import { tempFolder } from "../../support/folder.ts";
import { systemTest } from "../../support/needs.ts";

const PAGE = "<!DOCTYPE html><p>old";

systemTest("an input is never replaced, however its path is spelt", ["proc"], async () => {
  using folder = tempFolder({ "in/a.html": PAGE, "in/b.html": PAGE, "in/c.html": PAGE });
  Deno.symlinkSync("in", folder.path("link"));
  Deno.symlinkSync("in/a.html", folder.path("soft.html"));
  Deno.linkSync(folder.path("in/a.html"), folder.path("hard.html"));
  await separateRun(async () => {
    await diskFile(folder.path("in/a.html"));
    await folderSource(folder.root).find("IN\\B.HTML");
    await updatableFile(folder.path("in/c.html"));
    for (const name of ["in/../in/a.html", "link/a.html", "soft.html", "hard.html", "in/b.html"]) {
      await assert.rejects(writeOutput(`${folder.root}/${name}`, "new"), /this run's inputs/);
    }
    await assert.rejects(removeOutput(folder.path("in/a.html")), /this run's inputs/);
    await writeOutput(folder.path("in/c.html"), "new");
  });
  assert.equal(folder.read("in/a.html"), PAGE);
  await writeOutput(folder.path("in/a.html"), "a later run may");
});

systemTest("a file that is opened while its replacement is made is kept", [], async () => {
  using folder = tempFolder({ "a.html": PAGE });
  const path = folder.path("a.html");
  const write = async (draft) => {
    await diskFile(path);
    Deno.writeTextFileSync(draft, "new");
  };
  await assert.rejects(separateRun(() => writeWhole(path, write)), /this run's inputs/);
  assert.deepEqual([folder.list(), folder.read("a.html")], [["a.html"], PAGE]);
});

systemTest("nothing is made in a game's folder, by any link", ["proc"], async () => {
  using folder = tempFolder({ "game/Maps/a": "", "other disk/b": "" });
  Deno.symlinkSync("game/Maps", folder.path("shortcut"));
  Deno.symlinkSync("game/new.png", folder.path("dangling.png"));
  Deno.symlinkSync("../other disk", folder.path("game/Movies"));
  await separateRun(async () => {
    noteGameFolder(folder.path("game"));
    const names = ["game/x/y.png", "shortcut/y.png", "dangling.png", "game/Movies/y.png"];
    for (const name of [...names, "other disk/y.png"]) {
      await assert.rejects(writeOutput(folder.path(name), ""), /inside the game's folder/);
    }
    await writeOutput(folder.path("game 2/y.png"), "");
  });
  assert.deepEqual(folder.list("game"), ["Maps", "Movies"]);
});

systemTest("a file is replaced only by one of its kind, judged by content", [], async () => {
  const own = {
    "a.html": `\ufeff\r\n${PAGE}`,
    "a.PO": '# note\nmsgid ""\n',
    "a.str": 'A:B\r\n"text"\r\nEND\r\n',
    "a.wts": Uint8Array.from("\xff\xfeS\0T\0R\0I\0N\0G\0 \x001\0", (it) => it.charCodeAt(0)),
    "a.srt": "1\r\n00:00:01,000 --> 00:00:02,000\r\nHi",
    "a.mpq": "RIFF....AVI LIST",
    "a.w3x": "HM3W",
    "a.jsonl": '{"ms":0,"frame":null,"event":"menu-open"}\n',
    "empty.txt": "",
  };
  using folder = tempFolder(own);
  for (const name of Object.keys(own)) {
    await writeOutput(folder.path(name), "Notes of mine");
    await assert.rejects(writeOutput(folder.path(name), "new"), /It exists.*not replaced/);
    assert.equal(folder.read(name), "Notes of mine");
  }
  await assert.rejects(writeOutput(folder.write("war3.mpq", "MPQ\x1a"), ""), /not an AVI video/);
  await assert.rejects(writeOutput(folder.root, ""), /a folder, not a file/);
  const kind = REPLAY_SCRIPT;
  await writeOutput(folder.write("play", "# mine\nwait 1s\nkey Escape\n"), "Dear diary", { kind });
  await assert.rejects(writeOutput(folder.path("play"), "", { kind }), /not a replay script/);
});

systemTest("a replaced file keeps its permissions and the links to it", ["proc"], async () => {
  using folder = tempFolder({ "a.html": PAGE });
  Deno.chmodSync(folder.path("a.html"), 0o600);
  Deno.symlinkSync("a.html", folder.path("link.html"));
  await writeOutput(folder.path("link.html"), "new");
  assert.equal(folder.read("a.html"), "new");
  assert.equal(Deno.statSync(folder.path("a.html")).mode & 0o777, 0o600);
});

systemTest("a file that is set aside takes a free name", [], async () => {
  using folder = tempFolder({ "a.html": PAGE, "a-1.html": "taken" });
  await setAside(folder.path("a.html"), (number) => folder.path(`a-${number}.html`));
  assert.deepEqual(folder.list().map(folder.read), ["taken", PAGE]);
});

systemTest("the next run removes a killed run's draft, and not a live one's", [], async () => {
  using folder = tempFolder({
    "write.ts": `
      import { writeWhole } from ${JSON.stringify(join(projectRoot, "server/files/output.ts"))};
      await writeWhole(Deno.args[0], async (draft) => {
        Deno.writeTextFileSync(draft, "");
        console.log("writing");
        if (Deno.args[1]) await new Promise(() => setInterval(() => {}, 1000));
      });`,
  });
  const write = (...args) => spawnDeno("run", ["write.ts", ...args], { cwd: folder.root });
  const slow = write("out/a.png", "slow");
  const reader = slow.stdout.getReader();
  await reader.read();
  reader.releaseLock();
  await write("out/b.png").output();
  assert.equal(folder.list("out").length, 2);
  slow.kill("SIGKILL");
  await slow.output();
  await write("out/c.png").output();
  assert.deepEqual(folder.list("out"), ["b.png", "c.png"]);
});

Deno.test("a write that is under way does not bring a removed scratch folder back", async () => {
  using folder = tempFolder();
  const scratch = scratchFolder(folder.root);
  const writing = writeScratch(join(scratch.path, "frame.png"), Uint8Array.of(1));
  scratch[Symbol.dispose]();
  await writing.catch(() => {});
  assert.deepEqual(folder.list(), []);
});
