// From the start of a process to its exit.
import { pathToFileURL } from "node:url";
import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import { projectRoot } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { chromiumFlags } from "./peers/chromium.ts";
import { html } from "./peers/pages.ts";
import { medianMs, type Row } from "./row.ts";

export async function run(): Promise<Row[]> {
  using folder = tempFolder({ "menu.html": html(`<img src="audio.png">`) });
  const time = (program: string, ...args: string[]) =>
    medianMs(11, async () => {
      const { success, stderr } = await new Deno.Command(program, { args, cwd: folder.root })
        .output();
      if (!success) throw new Error(new TextDecoder().decode(stderr));
    });
  const task = (...args: string[]) =>
    time(Deno.execPath(), "task", "--quiet", `--config=${projectRoot}deno.json`, ...args);

  const ours = await task("render-menu", "--screen=audio");
  const flags = [
    ...chromiumFlags(folder.path("profile"), DEFAULT_SIZE),
    "--headless",
    "--screenshot=peer.png",
  ];
  const value = await time("chromium", ...flags, pathToFileURL(folder.path("menu.html")).href);
  return [
    {
      work: "`deno task render-menu`, cold",
      unit: "ms",
      ours,
      peer: { name: "`chromium --screenshot`", value },
      target: { atLeast: 4 },
    },
    {
      work: "The same at 3840x2160",
      unit: "ms",
      ours: await task("render-menu", "--screen=audio", "--size=3840x2160"),
    },
    { work: "`deno task playmovie --list`", unit: "ms", ours: await task("playmovie", "--list") },
  ];
}
