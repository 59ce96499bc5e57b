// A person is 1 high. Each model stands on the origin and faces along x.
import type { FigureKind } from "../../core/frame/stage_shot.ts";
import { FALL_POSES, WALK_POSES } from "../../core/stage/packed_shot.ts";
import { type Mesh, tinted } from "./mesh.ts";
import { type Detail, PROP_BUILDERS } from "./prop_models.ts";
import { around, bothSides, SolidBuilder } from "./solids.ts";

const SKIN = 0xf0c49c, DARK = 0x34343f, STEEL = 0xaab2bc, GOLD = 0xf0bc3c, LEATHER = 0x6a4a32;
const GLASS = 0x8cc0dc, ARMOUR = 0x8c9084;

/** `swing` is where the limbs are in a step, from -1 to 1. */
type Build = (model: SolidBuilder, detail: Detail, swing: number) => void;

function body(model: SolidBuilder, detail: Detail, swing: number, helmet: number): void {
  model.box(around(0, 0.17), around(0, 0.25), [0.33, 0.74], tinted(), [1.1, 1.24]);
  if (detail === 0) return model.box(around(0, 0.18), around(0, 0.18), [0.75, 0.97], SKIN);
  const sides = 2 + 3 * detail;
  model.lathe(sides, [[0.07, 0.74], [0.112, 0.8], [0.112, 0.9]], SKIN);
  model.lathe(sides, [[0.126, 0.885], [0.108, 0.96], [0.045, 1]], helmet);
  bothSides((side) =>
    model.leaning(0.6 * side * swing, 0.7, () => {
      model.box(around(0, 0.085), around(side * 0.19, 0.07), [0.44, 0.73], tinted(0.82), [
        1.3,
        1.3,
      ]);
      if (detail === 2) model.box(around(0, 0.066), around(side * 0.19, 0.06), [0.37, 0.44], SKIN);
    })
  );
  if (detail === 1) return;
  model.box([-0.122, -0.02], around(0, 0.21), [0.78, 0.89], helmet);
  model.box(around(0, 0.19), around(0, 0.28), [0.42, 0.465], LEATHER);
  bothSides((side) => model.box([0.09, 0.108], around(side * 0.04, 0.024), [0.825, 0.862], DARK));
}

function legs(model: SolidBuilder, detail: Detail, swing: number): void {
  if (detail === 0) return model.box(around(0, 0.11), around(0, 0.2), [0, 0.34], DARK);
  bothSides((side) =>
    model.leaning(-0.55 * side * swing, 0.38, () => {
      model.box(around(0, 0.09), around(side * 0.066, 0.09), [0, 0.38], DARK, [1.25, 1.15]);
      if (detail === 1) return;
      model.box([-0.055, 0.095], around(side * 0.066, 0.1), [0, 0.07], LEATHER, [0.8, 1]);
    })
  );
}

/** A four-legged animal, 1.2 long. */
function animal(model: SolidBuilder, swing: number, coat: number): void {
  model.box([-0.45, 0.36], around(0, 0.28), [0.36, 0.68], coat, [0.92, 0.8]);
  model.at([0.3, 0, 0], () => {
    model.leaning(0.55, 0.55, () => model.box(around(0, 0.18), around(0, 0.15), [0.5, 0.9], coat));
    model.box([0.08, 0.42], around(0, 0.17), [0.76, 0.93], coat, [0.7, 0.8]);
  });
  model.sheet([[-0.42, 0, 0.66], [-0.64, 0, 0.36], [-0.44, 0, 0.52]], DARK);
  bothSides((side) =>
    bothSides((end) =>
      model.at(
        [0.3 * end - 0.05, 0.095 * side, 0],
        () =>
          model.leaning(
            0.5 * side * end * swing,
            0.42,
            () => model.box(around(0, 0.07), around(0, 0.07), [0, 0.42], DARK, [1.6, 1.2]),
          ),
      )
    )
  );
}

/** Adds a lathe that points along x. */
function lengthwise(model: SolidBuilder, z: number, build: () => void): void {
  model.at([0, 0, z], () => model.leaning(Math.PI / 2, 0, build));
}

const FIGURE_BUILDERS: Readonly<Record<FigureKind, Build>> = {
  person(model, detail, swing) {
    body(model, detail, swing, STEEL);
    legs(model, detail, swing);
  },
  hero(model, detail, swing) {
    model.at([0, 0, 0], () => {
      body(model, detail, swing, GOLD);
      legs(model, detail, swing);
      const hem = -0.2 - 0.1 * Math.abs(swing);
      bothSides((side) => {
        model.sheet(
          [[-0.11, 0, 0.75], [-0.1, side * 0.15, 0.74], [hem, side * 0.21, 0.14]],
          tinted(0.7),
        );
        model.sheet(
          [[-0.11, 0, 0.75], [hem, side * 0.21, 0.14], [hem - 0.05, 0, 0.12]],
          tinted(0.7),
        );
        if (detail === 0) return;
        model.box(around(0, 0.16), around(side * 0.19, 0.14), [0.69, 0.77], GOLD, [0.7, 0.6]);
      });
    }, [1.15, 1.15, 1.15]);
  },
  rider(model, detail, swing) {
    model.at([0, 0, 0], () => animal(model, swing, 0x94704c), [1.25, 1.2, 1.2]);
    model.box(around(-0.05, 0.4), around(0, 0.38), [0.5, 0.84], tinted(0.8), [1, 0.8]);
    model.at([-0.05, 0, 0.48], () => body(model, detail, 0, STEEL));
  },
  creature: (model, _, swing) => animal(model, swing, tinted(0.85)),
  flyer(model, _, swing) {
    lengthwise(model, 0.35, () => {
      model.lathe(5, [[0, -0.8], [0.17, 0], [0.07, 0.4], [0.11, 0.52], [0, 0.78]], tinted());
    });
    const tip = 0.6 + 0.35 * swing;
    bothSides((side) => model.sheet([[0.3, 0, 0.4], [0, side, tip], [-0.3, 0, 0.4]], tinted(0.78)));
  },
  vehicle(model, detail) {
    model.box([-1.25, 1.25], around(0, 1.05), [0.18, 0.62], tinted(), [0.97, 0.95]);
    model.box([-0.95, 0.65], around(0, 0.96), [0.62, 0.95], GLASS, [0.78, 0.88]);
    model.box([-0.8, 0.5], around(0, 0.88), [0.95, 1], tinted());
    if (detail === 0) return;
    bothSides((side) =>
      bothSides((end) =>
        model.at(
          [0.78 * end, 0.48 * side, 0],
          () =>
            model.turned(side * Math.PI / 2, () =>
              lengthwise(
                model,
                0.24,
                () => model.lathe(4 + 2 * detail, [[0.26, -0.1], [0.26, 0.1]], DARK),
              )),
        )
      )
    );
  },
  tank(model, detail) {
    bothSides((side) =>
      model.box([-1.1, 1.1], around(side * 0.56, 0.34), [0, 0.36], DARK, [1.14, 1])
    );
    model.box([-1.2, 1.2], around(0, 1.36), [0.3, 0.6], ARMOUR, [0.82, 0.86]);
    model.at(
      [-0.15, 0, 0],
      () => model.lathe(4 + 2 * detail, [[0.56, 0.6], [0.4, 0.95]], tinted()),
    );
    model.box([0.2, 1.6], around(0, 0.11), around(0.78, 0.11), ARMOUR);
  },
  aircraft(model, detail) {
    lengthwise(model, 0.4, () => {
      model.lathe(4 + detail, [[0, -1.5], [0.16, -1.4], [0.27, 0.5], [0, 1.5]], STEEL);
    });
    model.box([0.3, 0.95], around(0, 0.26), [0.52, 0.74], GLASS, [0.5, 0.5]);
    model.sheet([[-0.85, 0, 0.5], [-1.5, 0, 1], [-1.4, 0, 0.5]], tinted());
    bothSides((side) => {
      model.sheet([[0.6, 0, 0.4], [-0.5, 1.4 * side, 0.4], [-0.75, 1.4 * side, 0.4], [
        -0.6,
        0,
        0.4,
      ]], tinted());
      model.sheet([[-0.95, 0, 0.42], [-1.5, 0.6 * side, 0.42], [-1.4, 0, 0.42]], tinted(0.85));
    });
  },
  boat(model) {
    model.at([0, 0, 0], () => {
      model.turned(Math.PI / 6, () => model.lathe(6, [[0.75, 0], [1, 0.65]], LEATHER));
    }, [1.75, 0.7, 1]);
    model.box([-1, -0.2], around(0, 0.7), [0.65, 1], 0xe0d4bc);
    model.box(around(0.3, 0.07), around(0, 0.07), [0.65, 2.2], DARK);
    model.sheet(
      [[0.36, -0.6, 1], [0.36, 0.6, 1], [0.36, 0.45, 2.05], [0.36, -0.45, 2.05]],
      tinted(),
    );
  },
  building(model, detail) {
    model.at([0, 0, 0], () => PROP_BUILDERS.house(model, detail), [3, 2.5, 2]);
  },
  tower(model, detail) {
    model.at([0, 0, 0], () => PROP_BUILDERS.tower(model, detail), [1.2, 1.2, 2.6]);
  },
};

/** These fall on their backs. The others sink into the ground. */
const UPRIGHT: readonly FigureKind[] = ["person", "hero"];

const models = new Map<FigureKind, Map<number, Mesh>>();

/** `step` is 0 at rest, or else from 1 to WALK_POSES. `fall` is from 0 to FALL_POSES. */
export function figureModel(kind: FigureKind, detail: Detail, step: number, fall: number): Mesh {
  let poses = models.get(kind);
  if (!poses) models.set(kind, poses = new Map());
  const key = (fall > 0 ? WALK_POSES + fall : step) * 3 + detail;
  let mesh = poses.get(key);
  if (!mesh) {
    const model = new SolidBuilder();
    const swing = fall > 0 ? 0 : Math.sin(2 * Math.PI * step / WALK_POSES);
    const build = () => FIGURE_BUILDERS[kind](model, detail, swing);
    const fallen = (fall / FALL_POSES) ** 2;
    const flattened = () => model.at([0, 0, 0], build, [1, 1, 1 - 0.6 * fallen]);
    if (UPRIGHT.includes(kind)) model.leaning(-fallen * 1.5, 0.12, build);
    else model.leaning(fallen * 0.12, 0, flattened);
    poses.set(key, mesh = model.finish());
  }
  return mesh;
}
