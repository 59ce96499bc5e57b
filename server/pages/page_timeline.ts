// A map's timeline on the page: a row for each cue, with a bar for the time that it lasts.
import { framesOf } from "../../core/cinematic/display.ts";
import { keystrokesOf } from "../../core/cinematic/typing.ts";
import { keyOf, type LanguageReport, type TextReport } from "../../core/proofread/proof.ts";
import { type Cue, MAX_CUES, MAX_MINUTES } from "../../core/proofread/timeline.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { html, type Markup } from "./markup.ts";

const LIMITS = `${MAX_MINUTES} minutes or ${MAX_CUES} actions`;

/** The action that ends what each of these begins. */
const ENDS: Partial<Record<Cue["action"]["kind"], Cue["action"]["kind"]>> = {
  CAMERA_LETTERBOX_BEGIN: "CAMERA_LETTERBOX_END",
  FREEZE_TIME: "UNFREEZE_TIME",
};

/** `anchorOf` gives the id of a card on the page. */
export function timelineTable(
  sheet: LanguageReport,
  anchorOf: (card: TextReport) => string,
): Markup | undefined {
  const { timeline: cues, style } = sheet;
  if (!cues) return undefined;
  if (cues.length === 0) return html`<p class="quiet">No script shows anything by itself.</p>`;

  const cards = new Map(sheet.cards.map((card) => [keyOf(card.use), card]));
  const lengths = cues.map((_, index) => lengthOf(cues, index));
  const end = Math.max(1, ...cues.map(({ frame }, index) => frame + (lengths[index] ?? 0)));

  const rows = cues.map(({ frame, action, use }, index) => {
    const card = use && cards.get(keyOf(use));
    const frames = lengths[index] ?? end - frame;
    const typed = use?.kind === "caption" ? keystrokesOf(card?.text ?? "", style) : [];
    const look = card?.findings.length ? "faulty" : use && "text";
    const extent = `margin-left:${percent(frame, end)};width:${percent(frames, end)};` +
      `--typing:${percent(typed.at(-1)?.frame ?? 0, frames)}`;
    const name = card ? html`<a href="#${anchorOf(card)}">${card.use.label}</a>` : nameIn(action);
    const cells = [
      clock(frame),
      frame,
      action.kind.toLowerCase().replaceAll("_", " ").replace("camera ", ""),
      name,
      html`<span class="bar ${look}" style="${extent}"></span>`,
    ];
    return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  });
  const headings = ["Time", "Frame", "Action", "Name", `0:00.0 to ${clock(end)}`];
  return html`
    <p class="quiet">
      Timeline: what the scripts do with no world, for up to ${LIMITS}.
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

/** The frames for which a cue lasts; nothing, if it never ends. */
function lengthOf(cues: readonly Cue[], index: number): number | undefined {
  const { frame, action, use } = cues[index];
  const until = (ends: (cue: Cue) => boolean) => {
    const next = cues.find((cue, at) => at > index && ends(cue));
    return next && next.frame - frame;
  };
  if (use && use.kind !== "message") {
    const life = framesOf(use.kind === "text" ? use.seconds * 1000 : use.durationMs ?? 0);
    return Math.min(life, until((cue) => cue.use?.kind === use.kind) ?? life);
  }
  if ("riseFrames" in action) {
    return Math.max(0, action.riseFrames + action.holdFrames + action.fallFrames);
  }
  return ENDS[action.kind] ? until((cue) => cue.action.kind === ENDS[action.kind]) : 0;
}

function nameIn(action: Cue["action"]): string {
  if ("speech" in action) return action.speech;
  if ("track" in action) return action.track;
  return "movie" in action ? action.movie : "";
}

/** `1:05.3`. */
function clock(frame: number): string {
  const tenths = Math.floor(frame * 10 / TICKS_PER_SECOND);
  return `${Math.floor(tenths / 600)}:${(tenths % 600 / 10).toFixed(1).padStart(4, "0")}`;
}
