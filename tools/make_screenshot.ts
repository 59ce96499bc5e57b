// Makes docs/viewer.png, the README's picture: the viewer in Chromium, on the example map.
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../tests/support/browser.ts";
import { tempFolder } from "../tests/support/folder.ts";
import { ffmpeg } from "../tests/support/media.ts";
import { testServer } from "../tests/support/server.ts";

/** A palette of 256 colours makes the file a third of the size. */
const TO_PALETTE = "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=dither=none";

Deno.chdir(fileURLToPath(new URL("..", import.meta.url)));
await using server = await testServer({ mission: "examples/lantern-bay" });
await using browser = await launchBrowser();
using folder = tempFolder();

const page = await browser.open(`${server.links.host}#cutscene=Opening&at=22`, {
  window: { width: 1100, height: 640 },
});
await page.locator("#now", { hasText: "0:22.0" }).waitFor();
await page.keyboard.press("KeyX"); // Any key removes the hint about sound.
await page.waitForTimeout(3000); // A worker draws the stage, and tells the page nothing.
const shot = folder.write("shot.png", await page.screenshot());
await ffmpeg("-i", shot, "-vf", TO_PALETTE, "-compression_level", "9", "docs/viewer.png");
