// The page of `proofread --html`: one file, with no script, that loads nothing.
import { Buffer } from "node:buffer";
import { basename, dirname } from "node:path";
import type { CinematicStyle } from "../../core/cinematic/imports.ts";
import { Layouts } from "../../core/cinematic/layouts.ts";
import { describePlace } from "../../core/errors.ts";
import type { Backdrop } from "../../core/frame/frame.ts";
import type { Size } from "../../core/frame/geometry.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import { pictureOf } from "../../core/proofread/picture.ts";
import type { FileReport, LanguageReport, TextReport, Use } from "../../core/proofread/report.ts";
import { describeTotal, sizeName } from "../../core/proofread/wording.ts";
import { loadBackdrop } from "../../render/backdrop.ts";
import { MissingFontError } from "../../render/missing_font.ts";
import { loadRenderer } from "../../render/renderer.ts";
import { diskFile } from "../files/disk.ts";
import { writeOutput } from "../files/output.ts";
import { HTML } from "../files/output_kinds.ts";
import { readBytes } from "../files/source.ts";
import { html, Markup } from "./markup.ts";
import { timelineTable } from "./page_timeline.ts";

const PLAIN: Backdrop = { kind: "color", rgb: 0x2b3548 };
/** Past this, a browser labours to open the page. Faulty texts are given their pictures first. */
const MAX_PICTURE_MIB = 128;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

export interface PageOptions {
  /** The displays on which each text is pictured. */
  readonly sizes: readonly Size[];
  /** The path of a picture to put behind the texts. */
  readonly backdrop?: string;
}

/** What a part of the page needs to show a report. */
interface Pictures {
  picturesOf(report: TextReport, inLanguage: LanguageReport): Markup[];
  anchorOf(report: TextReport): string;
}

export async function writePage(
  path: string,
  files: readonly FileReport[],
  { findings, notes }: { readonly findings: number; readonly notes: readonly string[] },
  options: PageOptions,
): Promise<void> {
  const pictures = await openPictures(options);
  const style = await Deno.readTextFile(new URL("page.css", import.meta.url));
  const title = describeTotal(findings, files.length);
  const faults = files.flatMap((fileReport) => faultsSection(fileReport, pictures) ?? []);
  const rest = files.flatMap(({ file, languages }) =>
    languages.map((inLanguage) => languageSection(file, inLanguage, pictures))
  );
  const page = html`
    <!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <title>Proofreading: ${title}</title>
        ${new Markup(`<style>${style}</style>`)}
      </head>
      <body>
        <h1>${title}</h1>
        <p class="quiet">
          Each picture is a strip of the screen, at its full width, when the most of a text shows.
          It has the text as written: where the game garbles that, the finding says what it shows.
        </p>
        ${notes.map((note) => aside(`Note: ${note}.`))}
        ${faults.length > 0 && html`<h2>Faults</h2>${faults}`}
        ${rest.length > 0 && html`<h2>Timelines, and texts with no fault</h2>${rest}`}
      </body>
    </html>
  `;
  await writeOutput(path, page.source.trimStart(), { kind: HTML });
}

async function openPictures({ sizes, backdrop: path }: PageOptions): Promise<Pictures> {
  const backdrop = path === undefined
    ? undefined
    : await loadBackdrop(await readBytes(await diskFile(path)), path);
  const renderer = await loadRenderer(backdrop?.painters);
  const { measureText } = renderer;
  const anchors = new Map<TextReport, string>();
  let bytesLeft = MAX_PICTURE_MIB * 2 ** 20;

  function figure(report: TextReport, size: Size, style: CinematicStyle): Markup {
    if (bytesLeft < 0) return aside("No picture: the page is full. Proofread fewer files.");
    const context = { size, style, measureText, layouts: new Layouts() };
    const frame = pictureOf(report, backdrop?.scene(size).backdrop ?? PLAIN, context);
    let png: string;
    try {
      png = Buffer.from(renderer.png(frame)).toString("base64");
    } catch (error) {
      if (!(error instanceof MissingFontError)) throw error;
      return aside(`No picture. ${error.problem}. ${error.cure}.`);
    }
    bytesLeft -= png.length;
    const { width, height } = frame.size;
    const alt = `${report.use.label} at ${sizeName(size)}`;
    return html`
      <figure>
        <img alt="${alt}" width="${width}" height="${height}" src="data:image/png;base64,${png}">
        ${sizes.length > 1 && html`<figcaption>${sizeName(size)}</figcaption>`}
      </figure>
    `;
  }

  return {
    anchorOf: (report) => anchors.getOrInsert(report, `text-${anchors.size + 1}`),
    picturesOf: (report, { style }) => sizes.map((size) => figure(report, size, style)),
  };
}

function faultsSection(
  { file, findings, languages }: FileReport,
  pictures: Pictures,
): Markup | undefined {
  // Each language meets the faults of a map's own table again.
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  const articles = [
    ...distinct.values().map(findingArticle),
    ...languages.flatMap((inLanguage) =>
      inLanguage.texts.filter(isFaulty).map((report) => textArticle(report, inLanguage, pictures))
    ),
  ];
  return articles.length > 0 ? html`${heading(file)}${articles}` : undefined;
}

function languageSection(file: string, inLanguage: LanguageReport, pictures: Pictures): Markup {
  const sound = inLanguage.texts.filter((report) => !isFaulty(report));
  return html`
    ${heading(file, inLanguage.language)}
    ${timelineTable(inLanguage, pictures.anchorOf)}
    ${sound.map((report) => textArticle(report, inLanguage, pictures))}
  `;
}

function isFaulty({ findings }: TextReport): boolean {
  return findings.length > 0;
}

function textArticle(report: TextReport, inLanguage: LanguageReport, pictures: Pictures): Markup {
  const { use, text, findings } = report;
  const facts = [describeUse(use), use.script && `script "${use.script}"`, inLanguage.language];
  const figures = text === undefined && !isFaulty(report)
    ? aside("No table here has its text.")
    : pictures.picturesOf(report, inLanguage);
  return html`
    <article id="${pictures.anchorOf(report)}" class="${isFaulty(report) && "faulty"}">
      <h4>${use.label} <span class="quiet">${facts.filter(Boolean).join(" · ")}</span></h4>
      ${figures}
      ${text && html`<p class="quiet written">${text}</p>`}
      ${findings.map(findingParagraph)}
    </article>
  `;
}

function findingArticle(finding: Finding): Markup {
  const { label, file, language } = finding;
  return html`
    <article class="faulty">
      <h4>${label || basename(file)} <span class="quiet">${language}</span></h4>
      ${findingParagraph(finding)}
    </article>
  `;
}

function heading(file: string, language?: string): Markup {
  const name = language ? `${basename(file)}, in ${language}` : basename(file);
  return html`<h3>${name}</h3>${aside(dirname(file))}`;
}

function aside(text: string): Markup {
  return html`<p class="quiet">${text}</p>`;
}

function findingParagraph({ rule, size, message, file, line }: Finding): Markup {
  const where = [describePlace({ file: basename(file), line }), size].filter(Boolean).join(", ");
  return html`<p><b class="rule">${rule}</b> ${message}. <span class="quiet">${where}</span></p>`;
}

function describeUse(use: Use): string {
  if (use.kind === "message") return "message";
  if (use.kind === "text") return `cinematic text, ${use.seconds} s, ${use.fontSpec}`;
  const kind = use.subtitle ? "subtitle" : "caption";
  return use.durationMs === undefined ? kind : `${kind}, ${use.durationMs} ms`;
}
