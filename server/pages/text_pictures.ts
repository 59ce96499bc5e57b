import { html } from "hono/html";
import type { CinematicStyle } from "../../core/cinematic/imports.ts";
import { Layouts } from "../../core/cinematic/layouts.ts";
import type { Backdrop } from "../../core/frame/frame.ts";
import type { Size } from "../../core/frame/geometry.ts";
import { pictureOf } from "../../core/proofread/picture.ts";
import type { TextReport } from "../../core/proofread/report.ts";
import { sizeName } from "../../core/proofread/wording.ts";
import { loadBackdrop } from "../../render/backdrop.ts";
import { loadRenderer } from "../../render/renderer.ts";
import { diskFile } from "../files/disk.ts";
import { readBytes } from "../files/source.ts";
import { type Markup, PagePictures } from "./document.ts";

const PLAIN: Backdrop = { kind: "color", rgb: 0x2b3548 };

export interface PictureOptions {
  /** The displays on which each text is pictured. */
  readonly sizes: readonly Size[];
  /** The path of a picture to put behind the texts. */
  readonly backdrop?: string;
}

/** Pictures a text on each display. */
export type TextPictures = (report: TextReport, style: CinematicStyle) => Markup[];

export async function openTextPictures(
  { sizes, backdrop: path }: PictureOptions,
): Promise<TextPictures> {
  const backdrop = path === undefined
    ? undefined
    : await loadBackdrop(await readBytes(await diskFile(path)), path);
  const renderer = await loadRenderer(backdrop?.painters);
  const { measureText } = renderer;
  const pictures = new PagePictures(renderer);

  return (report, style) =>
    sizes.map((size) => {
      const context = { size, style, measureText, layouts: new Layouts() };
      const frame = pictureOf(report, backdrop?.scene(size).backdrop ?? PLAIN, context);
      return html`
        <figure>
          ${pictures.image(`${report.use.label} at ${sizeName(size)}`, frame)}
          ${sizes.length > 1 && html`<figcaption>${sizeName(size)}</figcaption>`}
        </figure>
      `;
    });
}
