// The page of `proofread --html`.
import { html } from "hono/html";
import { basename } from "node:path";
import { type FindingGroup, groupFindings } from "../../core/proofread/finding_groups.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import type { FileReport, LanguageReport, TextReport, Use } from "../../core/proofread/report.ts";
import { count, describeTotal, groupLanguages, seconds } from "../../core/proofread/wording.ts";
import { headedFinding, type Markup, note, writeDocument } from "./document.ts";
import { openTextPictures, type PictureOptions, type TextPictures } from "./text_pictures.ts";
import { timelineTable } from "./timeline_table.ts";

export interface PageContent {
  readonly reports: readonly FileReport[];
  /** Those of the reports' findings that the page shows. */
  readonly findings: readonly Finding[];
  readonly notes: readonly string[];
  readonly files: number;
  /** Takes this machine's folders out of a path or a sentence. */
  shorten(text: string): string;
}

/** What the parts of the page share. */
interface Page extends Pick<PageContent, "shorten"> {
  readonly pictures: TextPictures;
  /** The id of the article that shows each text. */
  readonly anchors: Map<TextReport, string>;
  /** The texts that are shown with a finding. */
  readonly faulty: Set<TextReport>;
  newAnchor(): string;
}

export async function writePage(
  path: string,
  { reports, findings, notes, files, shorten }: PageContent,
  options: PictureOptions,
): Promise<void> {
  let anchorCount = 0;
  const page: Page = {
    shorten,
    pictures: await openTextPictures(options),
    anchors: new Map(),
    faulty: new Set(),
    newAnchor: () => `text-${++anchorCount}`,
  };
  // A fault in a table that several maps share is shown with the first of them.
  const unshown = new Set(findings.map((finding) => JSON.stringify(finding)));
  const faults = reports.flatMap((report) => {
    const groups = groupFindings(report, (finding) => unshown.delete(JSON.stringify(finding)));
    const articles = groups.map((group) => groupArticle(group, page));
    return groups.length > 0 ? [html`<h3>${shorten(report.file)}</h3>${articles}`] : [];
  });
  const rest = reports.flatMap(({ file, languages }) =>
    languages.filter(({ texts, timeline }) => timeline || texts.length > 0)
      .map((inLanguage) => languageSection(file, inLanguage, page))
  );
  const title = describeTotal(groupLanguages(findings).length, files);
  const body = html`
    <h1>${title}</h1>
    <p class="quiet">
      Each picture is a strip of the screen, at its full width, when the most of a text shows.
      It has the text as written: where the game garbles that, the finding says what it shows.
    </p>
    ${notes.map((text) => note(`Note: ${shorten(text)}.`))}
    ${faults.length > 0 && html`<h2>Faults, in the order of play</h2>${faults}`}
    ${rest.length > 0 && html`<h2>Timelines, and texts with no fault</h2>${rest}`}
  `;
  await writeDocument(path, `Proofreading: ${title}`, body);
}

function groupArticle({ findings, texts, isList }: FindingGroup, page: Page): Markup {
  const anchor = page.newAnchor();
  for (const { report } of texts) {
    page.faulty.add(report);
    if (!isList || !page.anchors.has(report)) page.anchors.set(report, anchor);
  }
  const [{ rule, label, file }] = findings;
  const paragraphs = groupLanguages(findings).map((group) => {
    const languages = group.flatMap(({ language }) => language ?? []).join(", ");
    const finding = { ...group[0], message: page.shorten(group[0].message), language: languages };
    return headedFinding(isList ? finding.label : finding.rule, finding);
  });
  if (isList) {
    const labels = count(new Set(findings.map(({ label }) => label)).size, "label");
    return html`
      <article id="${anchor}" class="faulty">
        <h4><span class="rule">${rule}</span> ${labels} of ${basename(file)}</h4>
        ${paragraphs[0]}
        <details><summary>The others</summary>${paragraphs.slice(1)}</details>
      </article>
    `;
  }
  // Of the uses that have the same words, the one with the most faults is pictured.
  const worstFirst = texts.toSorted((a, b) => b.report.findings.length - a.report.findings.length);
  const pictured = [...Map.groupBy(worstFirst, ({ report }) => report.text).values()];
  return html`
    <article id="${anchor}" class="faulty">
      ${pictured.length === 0 && html`<h4>${label || basename(file)}</h4>`}
      ${pictured.map(([{ report, inLanguage }]) => textMarkup(report, inLanguage, page))}
      ${paragraphs}
    </article>
  `;
}

function languageSection(file: string, inLanguage: LanguageReport, page: Page): Markup {
  const { language, part, texts } = inLanguage;
  const faultless = texts.filter((report) => !page.faulty.has(report));
  const anchorOf = (report: TextReport) => page.anchors.getOrInsertComputed(report, page.newAnchor);
  const name = [page.shorten(file), part, language && `in ${language}`].filter(Boolean).join(", ");
  return html`
    <h3>${name}</h3>
    ${timelineTable(inLanguage, anchorOf, (report) => page.faulty.has(report))}
    ${faultless.map((report) =>
      html`<article id="${anchorOf(report)}">${textMarkup(report, inLanguage, page)}</article>`
    )}
  `;
}

function textMarkup(report: TextReport, { language, style }: LanguageReport, page: Page): Markup {
  const { use, text } = report;
  const facts = [describeUse(use), use.script && `script "${use.script}"`, language];
  const figures = text === undefined
    ? note("No table here has its text.")
    : text.trim() && page.pictures(report, style);
  return html`
    <h4>${use.label} <span class="quiet">${facts.filter(Boolean).join(" · ")}</span></h4>
    ${figures}
    ${text && html`<p class="quiet written">${text}</p>`}
  `;
}

function describeUse(use: Use): string {
  switch (use.kind) {
    case "message":
      return "message";
    case "text":
      return `cinematic text, ${use.seconds} s, ${use.fontSpec}`;
    case "cue":
      return `caption, ${seconds(use.cue.toMs - use.cue.fromMs)}`;
    case "dialogue":
      return use.durationMs === undefined ? "dialogue" : `dialogue, ${seconds(use.durationMs)}`;
    case "caption": {
      const kind = use.subtitle ? "subtitle" : "caption";
      return use.durationMs === undefined ? kind : `${kind}, ${use.durationMs} ms`;
    }
  }
}
