// Headless Chromium, for tests that need "chromium". What runs in a page is given as text, because
// the browser's types would leak into every file that is checked with this one.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Size } from "../../core/frame/geometry.ts";
import type { MenuItem } from "../../core/ui/menu.ts";
import { runCli } from "./cli.ts";
import { until } from "./client.ts";
import { which } from "./needs.ts";
import { pixelsOf } from "./pixels.ts";

/** A name for this machine on which a page is not secure, and so has no WebCodecs. */
export const PLAIN_HOST = "viewer.test";

/** No GPU, and nothing that reaches for the network. */
export const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export async function launchBrowser(flags: string[] = []) {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath: which("chromium"),
    args: [...QUIET_FLAGS, `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, ...flags],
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
      page.setDefaultTimeout(30_000);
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

/** Waits until a page shows exactly the pixels of a PNG. */
export async function waitForPixels(page: Page, png: Uint8Array): Promise<void> {
  const { rgba, width } = await pixelsOf(png);
  let at = 0;
  await until(async () => {
    const shown = (await shownPixels(page)).rgba;
    return (at = rgba.findIndex((level, index) => level !== shown[index])) < 0;
  }).catch(() =>
    assert.fail(`The page differs at ${(at >> 2) % width}, ${Math.floor(at / 4 / width)}`)
  );
}

let screens: Promise<Record<string, MenuItem[]>> | undefined;

/** The middle of an item at 640x480, as `render-menu --json` gives it. */
export async function pointOf(screen: string, label: string): Promise<[x: number, y: number]> {
  screens ??= runCli(["render-menu", "--screen=all", "--size=640x480", "--json"])
    .then(({ stdout }) => JSON.parse(stdout));
  const { x, y, width, height } = (await screens)[screen].find((item) => item.label === label)!;
  return [x + (width >> 1), y + (height >> 1)];
}

export async function clickItem(page: Page, screen: string, label: string): Promise<void> {
  await page.mouse.click(...await pointOf(screen, label));
}

/** Types a line into the viewer's console, and closes it again. */
export async function typeCommand(page: Page, line: string): Promise<void> {
  await page.keyboard.press("Control+Backquote");
  await page.keyboard.insertText(line);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
}
