import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { cutscenes } from "../../../mod.ts";
import { launchBrowser } from "../../support/browser.ts";
import { tempFolder } from "../../support/folder.ts";
import { buildMap, buildStr, type Call } from "../../support/generals.ts";
import { systemTest } from "../../support/needs.ts";

systemTest(
  "cutscenes of one line share a row, and a longer one has its own",
  ["chromium"],
  async () => {
    const line: Call = ["DISPLAY_TEXT", "A"];
    using folder = tempFolder({
      "a.map": buildMap([
        { name: "One", then: [line] },
        { name: "Two", then: [line] },
        { name: "Long", then: [line, line] },
      ]),
      "map.str": buildStr({ A: "Hold the bridge" }),
    });
    const html = folder.path("storyboard.html");
    await cutscenes(folder.path("a.map"), { html, size: { width: 320, height: 240 } });

    await using browser = await launchBrowser();
    const page = await browser.open(pathToFileURL(html).href);
    await page.setViewportSize({ width: 1400, height: 900 });
    const [one, two, ...long] = await Promise.all(
      (await page.locator("img").all()).map(async (image) => (await image.boundingBox())!),
    );
    assert(one.y === two.y && one.x < two.x);
    assert(long[0].y > one.y && long[0].y === long[1].y);
    assert.deepEqual(long.map(({ x }) => x), [one.x, two.x]);
  },
);
