import { type GameImports, type StartMission, TICKS_PER_SECOND } from "../game_api.ts";
import type { SkyName } from "./art.ts";
import { Battle, type Enemies } from "./battle.ts";
import { drawScene } from "./scene.ts";

const FONT = "Arial - Size:14 [Bold]";
const TITLE_MS = 5000;
const BRIEFING_SECONDS = 4;
const PRAISE_SECONDS = 3;

/**
 * What makes one mission differ from another. Its texts are given as labels of the Game's strings.
 */
export interface MissionPlan {
  readonly title: string;
  readonly briefing: string;
  readonly praise: string;
  readonly music: string;
  readonly sky: SkyName;
  readonly enemies: Enemies;
  onWin(imports: GameImports): void;
}

/** A mission that is won by shooting every enemy, with a short cutscene at each end. */
export function flyMission(plan: MissionPlan): StartMission {
  return (imports) => {
    const battle = new Battle(imports, plan.enemies);
    let inCutscene = false;

    function* radio(label: string, seconds: number) {
      imports.letterbox(inCutscene = true);
      imports.speech("radio");
      imports.cinematicText(label, FONT, seconds);
      for (let frame = 0; frame < seconds * TICKS_PER_SECOND; frame++) yield;
      imports.letterbox(inCutscene = false);
    }

    // The mission's story, in order. Each `yield` waits for one logic frame.
    const story = (function* () {
      imports.music(plan.music);
      imports.caption(plan.title, TITLE_MS);
      yield* radio(plan.briefing, BRIEFING_SECONDS);
      while (battle.enemies.length > 0) yield;
      imports.music("fanfare", { once: true });
      yield* radio(plan.praise, PRAISE_SECONDS);
      plan.onWin(imports);
    })();

    return {
      step() {
        battle.step();
        story.next();
      },
      draw: (viewport) => drawScene(battle, viewport, { sky: plan.sky, hud: !inCutscene }),
      win: () => plan.onWin(imports),
      waitingFor: () => [`${battle.enemies.length} ${battle.kind}s to be shot, or \`win\``],
    };
  };
}
