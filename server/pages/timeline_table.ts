// A map's timeline on the page: a row for each cue, with a bar for the time that it lasts.
import { keystrokesOf } from "../../core/cinematic/typing.ts";
import {
  keyOf,
  type LanguageReport,
  MAX_TIMELINE_MINUTES,
  MAX_TIMELINE_ROWS,
  type TextReport,
} from "../../core/proofread/report.ts";
import { clockTime, ticksToMs } from "../../core/time.ts";
import { html } from "hono/html";
import type { Markup } from "./document.ts";

const LIMITS = `${MAX_TIMELINE_MINUTES} minutes or ${MAX_TIMELINE_ROWS} actions`;

/** `anchorOf` gives the id of a report on the page. */
export function timelineTable(
  inLanguage: LanguageReport,
  anchorOf: (report: TextReport) => string,
): Markup | undefined {
  const { timeline: cues, style } = inLanguage;
  if (!cues) return undefined;
  if (cues.length === 0) return html`<p class="quiet">No script shows anything by itself.</p>`;

  const texts = new Map(inLanguage.texts.map((report) => [keyOf(report.use), report]));
  const end = Math.max(1, ...cues.map(({ frame, frames = 0 }) => frame + frames));

  const rows = cues.map(({ frame, frames = end - frame, action, name, use }) => {
    const report = use && texts.get(keyOf(use));
    const typed = use?.kind === "caption" ? keystrokesOf(report?.text ?? "", style) : [];
    const look = report?.findings.length ? "faulty" : use && "text";
    const extent = `margin-left:${percent(frame, end)};width:${percent(frames, end)};` +
      `--typing:${percent(typed.at(-1)?.frame ?? 0, frames)}`;
    const subject = report ? html`<a href="#${anchorOf(report)}">${report.use.label}</a>` : name;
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
