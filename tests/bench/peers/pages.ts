// The pages that Chromium shows. Each does as little as will put the work on its screen.
import { pathToFileURL } from "node:url";
import { DEFAULT_SIZE } from "../../../core/frame/geometry.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { tempFolder } from "../../support/folder.ts";
import type { Chromium, Page } from "./chromium.ts";

const CANVAS = `<canvas width=${DEFAULT_SIZE.width} height=${DEFAULT_SIZE.height}></canvas>
<script>const context = document.querySelector("canvas").getContext("2d", { alpha: false })</script>`;

export function html(body: string): string {
  return `<!doctype html><style>* { margin: 0; cursor: none } canvas, img, video { display: block }
html { overflow: hidden }</style>${body}`;
}

/** Opens a page beside its files, and waits for its `ready`, which must load all of them. */
async function open(chromium: Chromium, body: string, files = {}): Promise<Page> {
  using folder = tempFolder({ ...files, "index.html": html(body) });
  const page = await chromium.open(pathToFileURL(folder.path("index.html")).href);
  await page.evaluate("globalThis.ready");
  // A screencast that is started before the first paint never sends anything.
  await page.screenshot();
  return page;
}

/** A canvas, and pictures already decoded, which `show(index, parts?)` copies to it. */
export function openPictures(chromium: Chromium, pngs: readonly Uint8Array[]): Promise<Page> {
  const script = `
    const pictures = [];
    function show(index, parts = [context.canvas]) {
      for (const { x = 0, y = 0, width, height } of parts) {
        context.drawImage(pictures[index], x, y, width, height, x, y, width, height);
      }
    }
    var ready = (async () => {
      while (pictures.length < ${pngs.length}) {
        const image = Object.assign(new Image(), { src: pictures.length + ".png" });
        await new Promise((resolve) => image.onload = resolve);
        pictures.push(await createImageBitmap(image));
      }
      show(0);
    })();`;
  const files = Object.fromEntries(pngs.map((png, index) => [`${index}.png`, png]));
  return open(chromium, `${CANVAS}<script>${script}</script>`, files);
}

/** A canvas, whose `context` scripts can draw on. */
export function openCanvas(chromium: Chromium): Promise<Page> {
  return open(chromium, CANVAS);
}

/** Has a page run a statement at the logic rate, with `frame` going round from 0 to `frames`. */
export async function animate(page: Page, frames: number, statement: string): Promise<void> {
  await page.evaluate(`{
    let count = 0;
    setInterval(() => { const frame = count++ % ${frames}; ${statement} }, ${
    1000 / TICKS_PER_SECOND
  });
  }`);
}

/** A movie that goes round without sound. */
export function openMovie(chromium: Chromium, path: string): Promise<Page> {
  return open(
    chromium,
    `<video src="${pathToFileURL(path)}" muted loop></video>
    <script>var ready = document.querySelector("video").play()</script>`,
  );
}
