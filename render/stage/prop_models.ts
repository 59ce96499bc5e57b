// Each model fills a box that is 1 long, 1 wide and 1 high, and stands on the origin. What reaches
// below 0 keeps it from floating on a slope.
import type { PropShape } from "../../core/frame/stage_set.ts";
import { glowing, type Mesh, tinted } from "./mesh.ts";
import { around, bothSides, SolidBuilder } from "./solids.ts";

/** How large a model is on the display: a few pixels, small, or large. */
export type Detail = 0 | 1 | 2;

const BARK = 0x6e4c34, IRON = 0x3c3c48, PLASTER = 0xe0d4bc, GLASS = 0x44566c;
const WHOLE = around(0, 1);

function trunk(model: SolidBuilder, detail: Detail, top: number, paint = BARK): void {
  if (detail > 0) model.lathe(1 + 2 * detail, [[0.085, -0.08], [0.055, top]], paint);
}

/** Rows of windows on the four walls of a box. */
function windows(model: SolidBuilder, half: number, rows: readonly number[], high: number): void {
  for (let wall = 0; wall < 4; wall++) {
    model.turned(wall * Math.PI / 2, () => {
      for (const z of rows) {
        for (const y of [-0.32, -0.07, 0.18]) {
          const x = half + 0.004, end = y + 0.14;
          model.polygon([[x, y, z], [x, end, z], [x, end, z + high], [x, y, z + high]], GLASS);
        }
      }
    });
  }
}

export const PROP_BUILDERS: Readonly<
  Record<PropShape, (model: SolidBuilder, detail: Detail) => void>
> = {
  conifer(model, detail) {
    trunk(model, detail, 0.2);
    if (detail === 0) return model.lathe(4, [[0.55, 0], [0, 1]], tinted(0.92));
    const sides = detail === 1 ? 5 : 8;
    model.lathe(sides, [[0.27, 0.64], [0, 1]], tinted());
    model.turned(0.4, () => model.lathe(sides, [[0.39, 0.4], [0.1, 0.76]], tinted(0.92)));
    model.lathe(sides, [[0.5, 0.17], [0.18, 0.54]], tinted(0.84));
  },
  broadleaf(model, detail) {
    trunk(model, detail, 0.45);
    if (detail < 2) {
      const sides = 4 + 2 * detail;
      return model.lathe(sides, [[0.2, 0.34], [0.52, 0.56], [0.26, 0.96]], tinted(0.94));
    }
    model.lump(7, [[0, 0.36], [0.38, 0.42], [0.5, 0.62], [0.37, 0.86], [0, 1]], tinted());
    model.at([0.24, 0.2, 0], () => {
      model.lump(5, [[0, 0.3], [0.25, 0.38], [0.24, 0.54], [0, 0.64]], tinted(0.86), 5);
    });
  },
  palm(model, detail) {
    model.leaning(0.1, 0, () => {
      model.lathe(3 + detail, [[0.05, -0.08], [0.028, 0.88]], 0x8c7050);
      const fronds = 4 + 2 * detail;
      for (let frond = 0; frond < fronds; frond++) {
        model.turned(2 * Math.PI * frond / fronds, () => {
          const z = frond % 2 ? 0.92 : 0.98;
          model.sheet([[0, 0, 0.86], [0.25, -0.1, z], [0.25, 0.1, z]], tinted());
          model.sheet([[0.25, -0.1, z], [0.52, 0, z - 0.2], [0.25, 0.1, z]], tinted(0.88));
        });
      }
    });
  },
  deadTree(model, detail) {
    model.lathe(3 + detail, [[0.1, -0.08], [0.055, 0.4], [0, 1]], tinted());
    for (let branch = 0; branch < 2 + 2 * detail; branch++) {
      const z = 0.28 + 0.08 * branch;
      model.turned(
        2.4 * branch,
        () => model.leaning(1, z, () => model.lathe(3, [[0.035, z], [0, 0.86]], tinted(0.9))),
      );
    }
  },
  bush(model, detail) {
    if (detail < 2) model.lathe(4 + detail, [[0.52, -0.1], [0.28, 0.9]], tinted());
    else model.lump(6, [[0.36, -0.15], [0.5, 0.4], [0.32, 0.85], [0, 1]], tinted(), 3);
  },
  mushroom(model, detail) {
    if (detail > 0) model.lathe(3 + detail, [[0.15, -0.08], [0.1, 0.6]], PLASTER);
    model.lathe(4 + 2 * detail, [[0.5, 0.58], [0.38, 0.85], [0.14, 1]], tinted());
  },
  rock(model, detail) {
    if (detail === 0) model.lathe(4, [[0.55, -0.1], [0.3, 0.9]], tinted());
    else model.lump(3 + detail, [[0.5, -0.3], [0.52, 0.4], [0.3, 0.9], [0, 1]], tinted(), 8);
  },
  crystal(model, detail) {
    const spire = () => model.lathe(3 + detail, [[0.3, -0.15], [0.19, 0.65], [0, 1]], tinted());
    spire();
    if (detail === 0) return;
    model.at([0.26, 0.12, 0], () => model.leaning(0.25, 0, spire), [0.7, 0.7, 0.55]);
    model.at([-0.22, -0.18, 0], () => model.leaning(-0.3, 0, spire), [0.6, 0.6, 0.4]);
  },
  crate(model, detail) {
    model.box(around(0, 0.94), around(0, 0.94), [-0.1, 0.9], tinted(0.88));
    if (detail > 0) model.box(WHOLE, WHOLE, [0.84, 1], tinted());
  },
  barrel(model, detail) {
    model.lathe(4 + 2 * detail, [[0.4, -0.1], [0.5, 0.5], [0.4, 1]], tinted());
  },
  fence(model, detail) {
    for (const z of [0.36, 0.74]) model.box(WHOLE, around(0, 0.4), around(z, 0.14), tinted());
    if (detail === 0) return;
    for (const x of [-0.47, 0, 0.47]) model.box(around(x, 0.06), WHOLE, [-0.2, 1], tinted(0.85));
  },
  wall(model, detail) {
    model.box(WHOLE, around(0, 0.84), [-0.3, detail > 0 ? 0.88 : 1], tinted(0.9));
    if (detail > 0) model.box(WHOLE, WHOLE, [0.88, 1], tinted());
  },
  gate(model) {
    bothSides((side) => model.box(around(side * 0.43, 0.14), WHOLE, [-0.2, 0.84], tinted(0.9)));
    model.box(WHOLE, WHOLE, [0.84, 1], tinted());
  },
  pillar(model, detail) {
    if (detail > 0) model.box(WHOLE, WHOLE, [-0.1, 0.14], tinted(0.9), [0.9, 0.9]);
    model.lathe(4, [[0.48, 0], [0.32, 0.86], [0, 1]], tinted());
  },
  lamp(model, detail) {
    model.lathe(3 + detail, [[0.18, -0.1], [0.12, 0.78]], IRON);
    model.lathe(4, [[0.14, 0.78], [0.5, 0.87], [0, 1]], glowing(0xffd680));
  },
  banner(model) {
    model.box(around(0, 0.3), around(0, 0.09), [-0.1, 1], BARK);
    const x = 0.2;
    model.sheet(
      [[x, -0.5, 0.95], [x, -0.5, 0.5], [x, 0, 0.38], [x, 0.5, 0.5], [x, 0.5, 0.95]],
      tinted(),
    );
  },
  tent(model, detail) {
    model.lathe(4 + 2 * detail, [[0.5, -0.1], [0.42, 0.4], [0, 1]], tinted());
  },
  house(model, detail) {
    model.box(around(0, 0.88), around(0, 0.88), [-0.3, 0.56], PLASTER);
    model.box(WHOLE, WHOLE, [0.54, 1], tinted(), [0.8, 0]);
    if (detail === 0) return;
    windows(model, 0.44, [0.22], 0.18);
    model.box(around(0.22, 0.09), around(0.18, 0.1), [0.6, 1], 0x8c8480);
  },
  block(model, detail) {
    model.box(around(0, 0.96), around(0, 0.96), [-0.3, 0.86], 0xc8c0b0);
    model.box(WHOLE, WHOLE, [0.82, 0.9], tinted(0.85));
    if (detail === 0) return;
    windows(model, 0.48, [0.16, 0.52], 0.18);
    model.box(around(-0.2, 0.26), around(0.14, 0.3), [0.9, 1], tinted(0.92));
  },
  tower(model, detail) {
    const sides = 4 + 2 * detail;
    model.lathe(sides, [[0.42, -0.15], [0.34, 0.6], [0.44, 0.66], [0.44, 0.74]], 0xbcb4a8);
    model.lathe(sides, [[0.52, 0.73], [0, 1]], tinted());
  },
};

const models = new Map<PropShape, Mesh[]>();

export function propModel(shape: PropShape, detail: Detail): Mesh {
  let meshes = models.get(shape);
  if (!meshes) models.set(shape, meshes = []);
  if (!meshes[detail]) {
    const model = new SolidBuilder();
    PROP_BUILDERS[shape](model, detail);
    meshes[detail] = model.finish();
  }
  return meshes[detail];
}
