// Headless Chromium, for tests that need "chromium". What runs in a page is given as text, because
// the browser's types would leak into every file that is checked with this one.
import type { Page } from "playwright-core";
import type { Size } from "../../core/frame/geometry.ts";
import { which } from "./needs.ts";

/** A name for this machine on which a page is not secure, and so has no WebCodecs. */
export const PLAIN_HOST = "viewer.test";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
];

export async function launchBrowser(flags: string[] = []) {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath: which("chromium"),
    args: [...FLAGS, ...flags],
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  /** What any page has thrown, or logged as a warning. */
  const faults: string[] = [];
  return {
    faults,
    /** Opens a tab that shares nothing with the others. `script` runs before the page's own. */
    async open(url: string, options: { size?: Size; scale?: number; script?: string } = {}) {
      const { size = { width: 640, height: 480 }, scale = 1, script } = options;
      const page = await browser.newPage({ viewport: size, deviceScaleFactor: scale });
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        if (message.text().includes("Content Security")) faults.push(message.text());
      });
      if (script) await page.addInitScript(script);
      await page.goto(url);
      return page;
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

export async function waitForState(page: Page, state: string): Promise<void> {
  await page.waitForSelector(`body[data-state=${state}]`, { state: "attached" });
}

/** The pixels of a PNG, as RGBA. */
export async function pixelsOf(png: Uint8Array): Promise<Size & { rgba: Uint8Array }> {
  const { Buffer } = await import("node:buffer");
  const { loadSkia } = await import("../../render/skia.ts");
  const { Canvas, Image } = await loadSkia();
  const image = new Image(Buffer.from(png));
  const { width, height } = image;
  const canvas = new Canvas(width, height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return { width, height, rgba: new Uint8Array(canvas.toBufferSync("raw")) };
}

/** What a page shows of the game, brightness included, without the viewer's own controls. */
export async function shownPixels(page: Page): Promise<Size & { rgba: Uint8Array }> {
  await page.evaluate(`for (const id of ["controls", "hints"]) {
    document.getElementById(id).style.visibility = "hidden";
  }`);
  const png = await page.screenshot({ caret: "initial" });
  await page.evaluate(`for (const id of ["controls", "hints"]) {
    document.getElementById(id).style.visibility = "";
  }`);
  return await pixelsOf(png);
}
