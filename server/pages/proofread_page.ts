// The page of `proofread --html`.
import { html } from "hono/html";
import { basename, dirname } from "node:path";
import type { CinematicStyle } from "../../core/cinematic/imports.ts";
import { Layouts } from "../../core/cinematic/layouts.ts";
import type { Backdrop } from "../../core/frame/frame.ts";
import type { Size } from "../../core/frame/geometry.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import { pictureOf } from "../../core/proofread/picture.ts";
import type { FileReport, LanguageReport, TextReport, Use } from "../../core/proofread/report.ts";
import { describeTotal, sizeName } from "../../core/proofread/wording.ts";
import { loadBackdrop } from "../../render/backdrop.ts";
import { loadRenderer } from "../../render/renderer.ts";
import { diskFile } from "../files/disk.ts";
import { readBytes } from "../files/source.ts";
import { findingParagraph, type Markup, note, PagePictures, writeDocument } from "./document.ts";
import { timelineTable } from "./timeline_table.ts";

const PLAIN: Backdrop = { kind: "color", rgb: 0x2b3548 };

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
  const title = describeTotal(findings, files.length);
  const faults = files.flatMap((fileReport) => faultsSection(fileReport, pictures) ?? []);
  const rest = files.flatMap(({ file, languages }) =>
    languages.map((inLanguage) => languageSection(file, inLanguage, pictures))
  );
  const body = html`
    <h1>${title}</h1>
    <p class="quiet">
      Each picture is a strip of the screen, at its full width, when the most of a text shows.
      It has the text as written: where the game garbles that, the finding says what it shows.
    </p>
    ${notes.map((text) => note(`Note: ${text}.`))}
    ${faults.length > 0 && html`<h2>Faults</h2>${faults}`}
    ${rest.length > 0 && html`<h2>Timelines, and texts with no fault</h2>${rest}`}
  `;
  await writeDocument(path, `Proofreading: ${title}`, body);
}

async function openPictures({ sizes, backdrop: path }: PageOptions): Promise<Pictures> {
  const backdrop = path === undefined
    ? undefined
    : await loadBackdrop(await readBytes(await diskFile(path)), path);
  const renderer = await loadRenderer(backdrop?.painters);
  const { measureText } = renderer;
  const anchors = new Map<TextReport, string>();
  const pictures = new PagePictures(renderer);

  function figure(report: TextReport, size: Size, style: CinematicStyle): Markup {
    const context = { size, style, measureText, layouts: new Layouts() };
    const frame = pictureOf(report, backdrop?.scene(size).backdrop ?? PLAIN, context);
    return html`
      <figure>
        ${pictures.image(`${report.use.label} at ${sizeName(size)}`, frame)}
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
    ? note("No table here has its text.")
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
  return html`<h3>${name}</h3>${note(dirname(file))}`;
}

function describeUse(use: Use): string {
  if (use.kind === "message") return "message";
  if (use.kind === "text") return `cinematic text, ${use.seconds} s, ${use.fontSpec}`;
  const kind = use.subtitle ? "subtitle" : "caption";
  return use.durationMs === undefined ? kind : `${kind}, ${use.durationMs} ms`;
}
