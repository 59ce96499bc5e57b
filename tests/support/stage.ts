// A small stage with one of everything, and a Game that shows it.
import type { Game, Shot, StageSet } from "../../mod.ts";
import { stageScene } from "../../core/stage/scene.ts";
import { Walker } from "../../core/stage/walker.ts";

const SIDE = 17;

/** Level grass, 160 across, with a plateau in the north, a pond in the west, a road and a tree. */
export function meadow(changes: Partial<StageSet> = {}): StageSet {
  const grid = (value: (column: number, row: number) => number) =>
    Array.from({ length: SIDE * SIDE }, (_, at) => value(at % SIDE, Math.floor(at / SIDE)));
  return {
    terrain: {
      columns: SIDE,
      rows: SIDE,
      origin: { x: -80, y: -80 },
      cellSize: 10,
      interpolation: "bilinear",
      heights: Float32Array.from(grid((column, row) => row > 13 ? 10 : column < 4 ? -10 : 0)),
      colors: Uint32Array.from(grid(() => 0x40a040)),
      cliffs: Uint8Array.from(grid((_, row) => Number(row === 13))),
      water: Float32Array.from(grid((column) => column < 4 ? -1 : NaN)),
    },
    roads: [{ from: { x: -30, y: -25 }, to: { x: 70, y: -25 }, width: 10, color: 0x808080 }],
    props: [{
      shape: "conifer",
      x: 30,
      y: 20,
      facing: 0,
      length: 16,
      width: 16,
      height: 30,
      color: 0xc06000,
    }],
    personHeight: 10,
    colors: { sky: 0x70b0f0, water: 0x2060c0, cliff: 0x808080 },
    ...changes,
  };
}

/** From the south, with a red hero in the middle. */
export const SHOT: Shot = {
  camera: {
    eye: { x: 0, y: -120, z: 70 },
    aim: { x: 0, y: 0, z: 0 },
    fieldOfView: 1,
    fieldAxis: "horizontal",
    far: 1000,
  },
  figures: [{ kind: "hero", x: 0, y: 0, facing: 0, color: 0xe02020 }],
};

/** In `meadow` a hero walks for a third of a second, and speaks. `bare` has no terrain. */
export const STAGE_GAME: Game = {
  name: "Stage",
  maps: {
    meadow(imports) {
      const set = meadow(), hero = new Walker({ x: -10, y: 0 });
      hero.walkTo({ x: 0, y: 0 });
      const figures = () => [{ ...SHOT.figures[0], ...hero.pose, name: "Åsa", speaking: true }];
      return {
        step: () => void (hero.step(30) && imports.trace("arrived")),
        camera: () => SHOT.camera,
        draw: (viewport) => stageScene(viewport, set, { ...SHOT, figures: figures() }),
      };
    },
    bare: () => ({ draw: (viewport) => stageScene(viewport, undefined, SHOT) }),
  },
};
