import { isAbsolute } from "node:path";
import type { Size } from "../../core/frame/geometry.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import { ticksToMs } from "../../core/time.ts";
import { labelKey } from "../../core/translation/rows.ts";
import { loadRenderer } from "../../render/renderer.ts";
import { type StoryboardMap, writeStoryboardPage } from "../pages/storyboard_page.ts";
import { proofread } from "../proofread/proofread.ts";
import type { ChosenMap } from "./maps.ts";
import { pictureLines } from "./pictures.ts";
import type { PlayedCutscene } from "./play.ts";

const FRAME_SIZE: Size = { width: 960, height: 540 };

export interface StoryboardOptions {
  readonly size?: Size;
  /** Told how many cutscenes have been pictured. */
  onProgress(done: number): void;
}

/** Pictures each line of these cutscenes, proofreads their maps, and writes the page. */
export async function writeStoryboard(
  path: string,
  played: ReadonlyMap<ChosenMap, readonly PlayedCutscene[]>,
  options: StoryboardOptions,
): Promise<void> {
  const { size = FRAME_SIZE } = options;
  const maps: StoryboardMap[] = [];
  for (const [map, list] of played) {
    const findings = Map.groupBy(await findingsIn(map), ({ label }) => labelKey(label));
    const cutscenes = [];
    for (const cutscene of list) {
      const pictures = await pictureLines(map, cutscene, size);
      const lines = cutscene.lines.map((line) => ({
        ...line,
        ms: line.tick === undefined ? undefined : ticksToMs(line.tick),
        frame: pictures.get(line),
        findings: line.label && findings.get(labelKey(line.label)) || [],
      }));
      cutscenes.push({ ...cutscene, lines });
    }
    maps.push({ name: map.name, cutscenes });
  }
  const [{ game }] = played.keys();
  await writeStoryboardPage(path, maps, await loadRenderer(game.painters), options.onProgress);
}

/** What proofreading finds in a map, in the language in which it is played. */
async function findingsIn({ game, name, map }: ChosenMap): Promise<readonly Finding[]> {
  const path = isAbsolute(name) ? name : map.watch?.[0];
  if (path === undefined) return [];
  const { data, language, encoding, scripts, strings } = game.options;
  return (await proofread([path], { data, language, encoding, scripts, strings })).findings;
}
