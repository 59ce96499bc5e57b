import {
  clamp,
  fill,
  type Game,
  type GameImports,
  type Mission,
  place,
  textSprite,
} from "intermission";

const TO_WIN = 3;

function play(imports: GameImports): Mission {
  let [paddle, caught] = [0.5, 0];
  let ball = { x: imports.random(), y: 0 };
  imports.cinematicText("Goal", "Arial - Size:18 [Bold]", 3);

  function win(): void {
    imports.queueMovie("Victory"); // data/Movies/Victory.mp4, or any other movie extension
    imports.menuAction({ kind: "endgame" });
  }

  return {
    win,
    step() {
      for (const { controls } of imports.pilots()) {
        const push = Number(controls.held("RIGHT")) - Number(controls.held("LEFT"));
        paddle = clamp(paddle + push / 40, 0, 1);
      }
      ball.y += 1 / 60;
      if (ball.y < 0.8) return;
      if (Math.abs(ball.x - paddle) < 0.1) imports.trace("catch", { caught: ++caught });
      if (caught === TO_WIN) win();
      ball = { x: imports.random(), y: 0 };
    },
    draw({ width, height }) {
      const font = { family: "Arial", sizePx: height / 20 };
      const bar = { x: (paddle - 0.1) * width, y: 0.8 * height, width: width / 5, height: 10 };
      const dot = { x: ball.x * width - 8, y: ball.y * height - 16, width: 16, height: 16 };
      return {
        backdrop: { kind: "color", rgb: 0x102040 },
        placements: [fill(bar, 0xffffff), fill(dot, 0xfe851a)],
        hud: [
          place(textSprite(`${caught} / ${TO_WIN}`, { font, color: "white" }), 20, height / 12),
        ],
      };
    },
  };
}

export default {
  name: "Catch",
  data: new URL("data/", import.meta.url),
  maps: { play },
  actions: [
    { name: "LEFT", binding: { key: "ArrowLeft" } },
    { name: "RIGHT", binding: { key: "ArrowRight" } },
  ],
  strings: { Goal: "Catch three to win" },
} satisfies Game;
