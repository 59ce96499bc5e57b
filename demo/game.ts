// The built-in game, and an example of your own: `serve --game demo/game.ts` runs this file.
import { type Game, progressKey } from "../game_api.ts";
import { PAINTERS } from "./art.ts";
import { flyMission } from "./mission.ts";
import { SOUNDS } from "./sounds.ts";

const demo: Game = {
  name: "demo",
  // Its movie, that movie's captions, and the campaign that the front end lists.
  data: new URL("data/", import.meta.url),

  maps: {
    first: flyMission({
      title: "MAP:FirstTitle",
      briefing: "MAP:FirstBriefing",
      praise: "MAP:FirstPraise",
      music: "drift",
      sky: "dawn",
      enemies: { kind: "drone", count: 5 },
      onWin(imports) {
        imports.setProgress(progressKey.mission("roc", 0, 1), "true");
        imports.setProgress(progressKey.ending("roc", 0), "true");
        // The movie plays first, and the level changes when it ends or is skipped.
        imports.queueMovie("HumanEd");
        imports.menuAction({ kind: "changelevel", map: "second" });
      },
    }),
    second: flyMission({
      title: "MAP:SecondTitle",
      briefing: "MAP:SecondBriefing",
      praise: "MAP:SecondPraise",
      music: "pursuit",
      sky: "ember",
      enemies: { kind: "raider", count: 7 },
      onWin: (imports) => imports.menuAction({ kind: "endgame" }),
    }),
  },

  strings: {
    "MAP:FirstTitle": "Proving Ground\nHalcyon orbit, 06:10",
    "MAP:FirstBriefing": "Five target drones are loose. Show us what you can do.",
    "MAP:FirstPraise": "A clean sweep. Form up: we leave at sunrise.",
    "MAP:SecondTitle": "The Ember Gate\nNine days out, 23:40",
    "MAP:SecondBriefing": "Seven raiders hold the gate. Once you fire, keep moving.",
    "MAP:SecondPraise": "The gate is open. Take us home.",
  },
  painters: PAINTERS,
  sounds: SOUNDS,
};

export default demo;
