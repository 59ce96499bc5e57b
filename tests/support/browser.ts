// Headless Chromium, for tests that need "chromium". What runs in a page is given as text, because
// the browser's types would leak into every file that is checked with this one.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Rect, Size } from "../../core/frame/geometry.ts";
import type { MenuItem } from "../../core/ui/menu.ts";
import { runCli } from "./cli.ts";
import { until } from "./client.ts";
import { findChromium } from "./needs.ts";
import { pixelsOf } from "./pixels.ts";

/** A name for this machine on which a page is not secure, and so has no WebCodecs. */
export const PLAIN_HOST = "viewer.test";

/** No GPU, and no background use of the network. */
export const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The height of the page's bar, in a window at least 480 wide. */
const BAR_HEIGHT = 48;

/** The window whose picture has this size. */
export function windowFor({ width, height }: Size): Size {
  return { width, height: height + BAR_HEIGHT };
}

interface TabOptions {
  /** The picture's size. */
  size?: Size;
  /** Or the whole window's. */
  window?: Size;
  scale?: number;
  touch?: boolean;
  script?: string;
}

export async function launchBrowser(flags: string[] = []) {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath: findChromium(),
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
    async open(url: string, options: TabOptions = {}) {
      const { size = { width: 640, height: 480 }, scale = 1, script, touch = false } = options;
      const { window = windowFor(size) } = options;
      const page = await browser.newPage({
        viewport: window,
        deviceScaleFactor: scale,
        hasTouch: touch,
      });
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

/** The page's picture, brightness included. */
export async function shownPixels(page: Page): Promise<Size & { rgba: Uint8Array }> {
  const clip = await page.evaluate<Rect>(
    `document.getElementById("screen").getBoundingClientRect().toJSON()`,
  );
  return await pixelsOf(await page.screenshot({ clip, caret: "initial" }));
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
  await waitForResize(page);
  await page.keyboard.insertText(line);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await waitForResize(page);
}

/** A panel changes the picture's size. This waits until the server has drawn for the new one. */
async function waitForResize(page: Page): Promise<void> {
  await until(() =>
    page.evaluate<boolean>(`{
      const { height, clientHeight } = document.getElementById("screen");
      Math.abs(height - clientHeight * devicePixelRatio) <= devicePixelRatio;
    }`)
  );
}

/** Fails on anything that axe-core finds in the page as it now is. */
export async function assertAccessible(page: Page): Promise<void> {
  const { default: axe } = await import("axe-core");
  await page.evaluate(axe.source);
  const found = await page.evaluate(`axe.run().then(({ violations }) =>
    violations.map(({ id, nodes }) => id + ": " + nodes.map(({ target }) => target)))`);
  assert.deepEqual(found, []);
}
