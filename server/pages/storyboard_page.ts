// The page of `cutscenes --html`: a grid of frames, one for each line of each cutscene.
import { basename } from "node:path";
import { html } from "hono/html";
import type { CutsceneOutline, OutlineLine } from "../../core/cutscenes/outline.ts";
import type { Frame } from "../../core/frame/frame.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import { count } from "../../core/proofread/wording.ts";
import { clockTime } from "../../core/time.ts";
import type { Renderer } from "../../render/renderer.ts";
import { findingParagraph, type Markup, note, PagePictures, writeDocument } from "./document.ts";

interface StoryboardLine extends OutlineLine {
  /** Absent, like the frame, if playing did not reach it. */
  readonly ms?: number;
  readonly frame?: Frame;
  readonly findings: readonly Finding[];
}

interface StoryboardCutscene extends CutsceneOutline {
  readonly lines: readonly StoryboardLine[];
}

export interface StoryboardMap {
  readonly name: string;
  readonly cutscenes: readonly StoryboardCutscene[];
}

export function writeStoryboardPage(
  path: string,
  maps: readonly StoryboardMap[],
  renderer: Renderer,
  onProgress: (cutscenesDone: number) => void,
): Promise<void> {
  const pictures = new PagePictures(renderer);
  let done = 0;
  const image = ({ frame, speaker, text }: StoryboardLine) =>
    frame && pictures.image(speaker ? `${speaker}: ${text}` : text, frame);
  const sections = maps.map(({ name, cutscenes }, mapIndex) => {
    const anchor = (index: number) => `cutscene-${mapIndex + 1}-${index + 1}`;
    const rows = cutscenes.map((cutscene, index) => {
      const section = cutsceneSection(cutscene, anchor(index), image);
      onProgress(++done);
      return section;
    });
    return html`
      <h1>${basename(name)}</h1>
      <nav>${cutscenes.map(({ name }, at) =>
        html`
          <a href="#${anchor(at)}">${name}</a>
        `
      )}</nav>
      <div class="frames">${rows}</div>
    `;
  });
  const title = maps.length === 1 ? basename(maps[0].name) : count(maps.length, "map");
  return writeDocument(path, `Storyboard: ${title}`, html`<main class="wide">${sections}</main>`);
}

/** A cutscene of one line takes one cell of the grid, and a longer one takes whole rows. */
function cutsceneSection(
  { name, starts, lines, movies }: StoryboardCutscene,
  anchor: string,
  image: (line: StoryboardLine) => Markup | undefined,
): Markup {
  return html`
    <section class="${lines.length > 1 && "row"}">
      <h2 id="${anchor}">${name}</h2>
      ${note(`Starts: ${starts}`)}
      <div class="frames">${lines.map((line) => lineArticle(line, image(line)))}</div>
      ${movies.map((movie) => note(`Movie: ${movie}`))}
    </section>
  `;
}

function lineArticle(line: StoryboardLine, image: Markup | undefined): Markup {
  const { label, speaker, text, ms, durationMs, findings } = line;
  const facts = [
    ms === undefined ? "not reached" : clockTime(ms),
    durationMs !== undefined && `${(durationMs / 1000).toFixed(1)} s`,
    label,
  ];
  const name = speaker && [html`<b>${speaker}:</b>`, " "];
  return html`
    <article class="${findings.length > 0 && "faulty"}">
      ${image}
      ${note(facts.filter(Boolean).join(" · "))}
      <p class="written">${name}${text}</p>
      ${findings.map(findingParagraph)}
    </article>
  `;
}
