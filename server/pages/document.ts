// What every page shares. A page is one file that has no script and loads nothing.
import { Buffer } from "node:buffer";
import { basename } from "node:path";
import { html, raw } from "hono/html";
import { describePlace } from "../../core/errors.ts";
import type { Frame } from "../../core/frame/frame.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import { MissingFontError } from "../../render/missing_font.ts";
import type { Renderer } from "../../render/renderer.ts";
import { writeOutput } from "../files/output.ts";
import { HTML } from "../files/output_kinds.ts";

/** Made by the `html` tag, which escapes every string, so that a map's text stays text. */
export type Markup = ReturnType<typeof html>;

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
/** A browser is slow to open a page with more than this of pictures. */
const MAX_PICTURE_MIB = 128;

export async function writeDocument(path: string, title: string, body: Markup): Promise<void> {
  const style = await Deno.readTextFile(new URL("page.css", import.meta.url));
  const page = await html`
    <!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <title>${title}</title>
        ${raw(`<style>${style}</style>`)}
      </head>
      <body>${body}</body>
    </html>
  `;
  await writeOutput(path, page.trimStart(), { kind: HTML });
}

/** The pictures of one page. Once the page is full, each is replaced by a note. */
export class PagePictures {
  readonly #renderer: Renderer;
  #bytesLeft = MAX_PICTURE_MIB * 2 ** 20;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  image(alt: string, frame: Frame): Markup {
    if (this.#bytesLeft < 0) return note("No picture: the page is full. Ask for less at once.");
    try {
      const png = Buffer.from(this.#renderer.png(frame)).toString("base64");
      const [source, { width, height }] = [raw(`data:image/png;base64,${png}`), frame.size];
      this.#bytesLeft -= png.length;
      return html`<img alt="${alt}" width="${width}" height="${height}" src="${source}">`;
    } catch (error) {
      if (!(error instanceof MissingFontError)) throw error;
      return note(`No picture. ${error.problem}. ${error.cure}.`);
    }
  }
}

export function note(text: string): Markup {
  return html`<p class="quiet">${text}</p>`;
}

export function findingParagraph(finding: Finding): Markup {
  return headedFinding(finding.rule, finding);
}

/** A finding with a word of your own in place of its rule. */
export function headedFinding(heading: string, finding: Finding): Markup {
  const { message, file, line, language, size } = finding;
  const where = [describePlace({ file: basename(file), line }), language, size].filter(Boolean);
  return html`<p><b class="rule">${heading}</b> ${message}. <span class="quiet">${
    where.join(", ")
  }</span></p>`;
}
