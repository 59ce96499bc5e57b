// A map's timeline on the page: a row for each action, with a bar for the time that it lasts.
import { keystrokesOf } from "../../core/cinematic/typing.ts";
import {
  keyOf,
  type LanguageReport,
  MAX_TIMELINE_MINUTES,
  MAX_TIMELINE_ROWS,
  type TextReport,
} from "../../core/proofread/report.ts";
import { clockTime, ticksToMs } from "../../core/time.ts";
import { labelKey } from "../../core/translation/rows.ts";
import { html } from "hono/html";
import type { Markup } from "./document.ts";

const LIMITS = `${MAX_TIMELINE_MINUTES} minutes or ${MAX_TIMELINE_ROWS} actions`;

/** `anchorOf` gives the id of a report on the page. */
export function timelineTable(
  inLanguage: LanguageReport,
  anchorOf: (report: TextReport) => string,
  isFaulty: (report: TextReport) => boolean,
): Markup | undefined {
  const { timeline: actions, style } = inLanguage;
  if (!actions) return undefined;
  if (actions.length === 0) return html`<p class="quiet">No script shows anything by itself.</p>`;

  const texts = new Map(inLanguage.texts.map((report) => [keyOf(report.use), report]));
  // A row that was learnt by playing has only its text's label or words.
  const named = new Map(
    inLanguage.texts.toReversed().map((it) => [labelKey(it.use.label || (it.text ?? "")), it]),
  );
  const end = Math.max(1, ...actions.map(({ frame, frames = 0 }) => frame + frames));

  const rows = actions.map(({ frame, frames = end - frame, action, name, use }) => {
    const report = use ? texts.get(keyOf(use)) : frames > 0 ? named.get(labelKey(name)) : undefined;
    const typed = use?.kind === "caption" ? keystrokesOf(report?.text ?? "", style) : [];
    const look = report && (isFaulty(report) ? "faulty" : "text");
    const extent = `margin-left:${percent(frame, end)};width:${percent(frames, end)};` +
      `--typing:${percent(typed.at(-1)?.frame ?? 0, frames)}`;
    const subject = report
      ? html`<a href="#${anchorOf(report)}">${report.use.label || name}</a>`
      : name;
    const cells = [
      clockTime(ticksToMs(frame)),
      frame,
      action,
      subject,
      html`<span class="bar ${look}" style="${extent}"></span>`,
    ];
    return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  });
  const headings = ["Time", "Frame", "Action", "Name", `0:00.0 to ${clockTime(ticksToMs(end))}`];
  return html`
    <p class="quiet">
      Timeline: what the scripts do by themselves, for up to ${LIMITS}.
      The solid part of a caption's bar is its typing.
    </p>
    <table>
      <tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr>
      ${rows}
    </table>
  `;
}

function percent(part: number, whole: number): string {
  return `${(100 * Math.min(1, part / (whole || 1))).toFixed(2)}%`;
}
