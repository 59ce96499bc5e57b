// Runs a Generals mission against the real display, with no session around it.
import { CinematicDisplay } from "../../../../core/cinematic/display.ts";
import type { Fade } from "../../../../core/cinematic/imports.ts";
import { parseMap } from "../../../../core/games/generals/map/parse.ts";
import {
  generalsMission,
  type GeneralsMissionOptions,
} from "../../../../core/games/generals/mission.ts";
import { seededRandom } from "../../../../core/random.ts";
import type { EventFields } from "../../../../core/session/events.ts";
import type {
  Choice,
  GameImports,
  LoadedMap,
  Mission,
  Viewport,
} from "../../../../core/session/game.ts";
import { stringTable } from "../../../../core/text/string_table.ts";
import {
  buildMap,
  type GroupPlan,
  type MapOptions,
  type ScriptPlan,
} from "../../../support/generals.ts";

const measureText: Viewport["measureText"] = (text) => ({
  width: 10 * text.length,
  ascent: 10,
  descent: 2,
});

export function mode<M extends Mission>(
  map: LoadedMap & { start(imports: GameImports): M },
  seed = 1,
) {
  const events: ({ frame: number; event: string } & EventFields)[] = [];
  let frame = 0;
  let fade: Fade | undefined;
  let choice: Choice | undefined;
  const emit = (event: string, fields?: EventFields) =>
    void events.push({ frame, event, ...fields });
  const strings = map.strings ?? stringTable([]);
  const display = new CinematicDisplay({ strings, style: map.style ?? {}, emit, sound() {} });
  const imports: Partial<GameImports> = {
    ...display.imports,
    fade: (next) => fade = next,
    music: (name) => emit("music", { name: name ?? null }),
    speech: (name) => emit("speech", { name }),
    playMovie: (path) => emit("movie", { path }),
    menuAction: ({ kind }) => emit("menu-action", { kind }),
    ask: (next) => choice = next,
    claimEscape() {},
    warn: (message) => emit("warning", { message }),
    random: seededRandom(seed),
    trace: emit,
  };
  const mission = map.start(imports as GameImports) as M;
  const staged = {
    mission,
    events,
    fade: () => fade,
    choice: () => choice,
    /** The picture at 800x600, in a font whose characters are 10 pixels wide. */
    scene: () => mission.draw!({ width: 800, height: 600, measureText } as Viewport),
    run(frames: number) {
      for (const end = frame + frames; frame < end; frame++) {
        display.step();
        mission.step?.();
      }
      return staged;
    },
    /** The events of one kind, each as its frame and the value of one field. */
    seen: (kind: string, field: string) =>
      events.filter(({ event }) => event === kind).map((each) => `${each.frame} ${each[field]}`),
  };
  return staged;
}

/** Stages these scripts. Most tests mark what ran with speech, which has no other effect. */
export function stageScripts(
  plans: (ScriptPlan | GroupPlan)[],
  options: MapOptions & Partial<GeneralsMissionOptions> & { seed?: number } = {},
) {
  const scripts = parseMap(buildMap(plans, { ...options, form: "bare" }), "test.map");
  const strings = options.strings ?? stringTable([]);
  const start = generalsMission({ ...options, scripts, strings });
  const staged = mode<ReturnType<typeof start>>({ start, strings }, options.seed);
  return { ...staged, said: (frames: number) => staged.run(frames).seen("speech", "name") };
}
