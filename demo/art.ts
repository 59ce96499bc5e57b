// Each painter is called once for each size and argument, and its picture is kept.
import { type Painter, seededRandom } from "../game_api.ts";
import { disc, glow, line, mirrored, painter, polygon, ring, withColors } from "./brush.ts";

export const SKIES = {
  dawn: {
    rgb: 0x050914,
    gas: ["#2b5bd7", "#7a3fd1", "#1aa3c4"],
    bands: ["#7fd6e8", "#2f8fc4", "#cdeff2", "#1f5fa8"],
    air: "#7fd0ff",
  },
  ember: {
    rgb: 0x0d0509,
    gas: ["#c2372b", "#7d2a8c", "#e07a26"],
    bands: ["#f2b36b", "#b8502c", "#f7dcae", "#7d2f24"],
    air: "#ff9d5c",
  },
};

export type SkyName = keyof typeof SKIES;

const HUD = "#8fe3ff";

export const PAINTERS: Record<string, Painter> = {
  star: painter((context, { tint, near }: { tint: string; near: number }) => {
    context.globalAlpha = 0.55 + 0.45 * near;
    glow(context, 0, 0, 0.3 + 0.7 * near, `${tint}aa`, `${tint}22`);
    disc(context, 0, 0, 0.14 + 0.14 * near, tint);
  }),

  nebula: painter((context, sky: SkyName) => {
    const random = seededRandom(5);
    const { gas } = SKIES[sky];
    for (let cloud = 0; cloud < 42; cloud++) {
      const radius = 0.16 + 0.4 * random();
      const along = (2 * random() - 1) * (1 - radius);
      const across = (random() - 0.5) * 0.5 * (1 - radius);
      const color = gas[cloud % gas.length];
      glow(context, along, across - 0.6 * along, radius, `${color}22`, `${color}0c`);
    }
  }),

  planet: painter((context, sky: SkyName) => {
    const random = seededRandom(11);
    const { bands, air } = SKIES[sky];
    const halo = context.createRadialGradient(-0.05, -0.04, 0.74, -0.05, -0.04, 0.91);
    disc(context, 0, 0, 1, withColors(halo, `${air}aa`, `${air}22`, `${air}00`));
    const stripes = Array.from({ length: 22 }, () => bands[Math.floor(random() * bands.length)]);
    const latitudes = context.createRadialGradient(-1.1, -3.8, 3.1, -1.1, -3.8, 4.8);
    disc(context, 0, 0, 0.84, withColors(latitudes, ...stripes));
    const night = context.createRadialGradient(-0.55, -0.4, 0.1, -0.45, -0.3, 1.3);
    disc(
      context,
      0,
      0,
      0.845,
      withColors(night, "#ffffff30", "#02030a30", "#02030ab0", "#02030afa"),
    );
  }),

  /** Seen from behind. `bank` is in radians. */
  fighter: painter((context, { bank, burning }: { bank: number; burning: boolean }) => {
    context.rotate(bank);
    const metal = (...colors: string[]) =>
      withColors(context.createLinearGradient(0, -0.4, 0, 0.3), ...colors);
    mirrored(context, () => {
      polygon(context, [0.1, -0.2, 0.9, 0.12, 0.94, 0.24, 0.16, 0.16], metal("#e9eff7", "#66758c"));
      polygon(context, [0.16, 0.16, 0.94, 0.24, 0.9, 0.27, 0.16, 0.23], "#2a3342");
      polygon(context, [0.58, -0.008, 0.68, 0.032, 0.72, 0.217, 0.61, 0.206], "#fe851a");
      line(context, [0.92, 0.22, 0.84, -0.06], 0.03, "#aab7c9");
      polygon(
        context,
        [-0.004, -0.5, 0.09, -0.36, 0.27, 0.1, 0.2, 0.26, -0.004, 0.28],
        metal("#ffffff", "#46536a"),
      );
      polygon(
        context,
        [0.16, -0.08, 0.36, -0.36, 0.4, -0.3, 0.27, 0.1],
        metal("#fe851a", "#8f3d08"),
      );
      polygon(
        context,
        [-0.004, -0.38, 0.05, -0.32, 0.08, -0.12, -0.004, -0.08],
        metal("#8fe3ff", "#06182e", "#06182e"),
      );
      disc(context, 0.15, 0.17, 0.105, "#1a2230");
    });
    mirrored(context, () => {
      glow(context, 0.15, 0.18, burning ? 0.46 : 0.24, "#ffffff", "#5cc4ffaa", "#2f6bff30");
    });
  }),

  drone: painter((context) => {
    mirrored(context, () => {
      line(context, [0, 0, 0.7, 0], 0.1, "#7d8aa0");
      polygon(context, [0.6, -0.7, 0.9, -0.38, 0.9, 0.38, 0.6, 0.7], "#f2c14e");
      polygon(context, [0.6, -0.7, 0.7, -0.59, 0.7, 0.59, 0.6, 0.7], "#9c7418");
    });
    const shell = context.createRadialGradient(-0.16, -0.18, 0, 0, 0, 0.46);
    disc(context, 0, 0, 0.42, withColors(shell, "#f4f7fb", "#9aa7ba", "#333d4f"));
    disc(context, 0, 0, 0.2, "#1a1016");
    glow(context, 0, 0, 0.3, "#ffffff", "#ff4a3a", "#ff4a3a40");
  }),

  raider: painter((context) => {
    const hull = withColors(context.createLinearGradient(0, -0.6, 0, 0.5), "#d9d2e0", "#4a3a55");
    mirrored(context, () => {
      polygon(
        context,
        [0, -0.1, 0.6, -0.2, 0.96, -0.62, 0.8, 0.06, 0.92, 0.5, 0.5, 0.16, 0, 0.2],
        hull,
      );
      line(context, [0.9, -0.46, 0.76, 0.05, 0.85, 0.38], 0.05, "#ff4a3a");
      polygon(context, [-0.01, -0.42, 0.24, -0.08, -0.01, 0.44], "#2b2033");
    });
    glow(context, 0, -0.04, 0.26, "#ffffff", "#ff4a3a", "#ff4a3a40");
  }),

  /** `age` runs from 0 to 1. */
  blast: painter((context, age: number) => {
    const random = seededRandom(3);
    const reach = 0.25 + 0.7 * Math.sqrt(age);
    context.globalAlpha = 1 - 0.9 * age ** 2;
    glow(context, 0, 0, 0.8 - 0.5 * Math.abs(age - 0.3), "#ffffff", "#ffc24a", "#ff4a1a70");
    ring(context, reach, 0.05 * (1.2 - age), "#ffd9a880");
    for (let spark = 0; spark < 22; spark++) {
      const far = reach * (0.5 + 0.5 * random());
      context.rotate(2 * Math.PI * random());
      line(context, [0.82 * far, 0, far, 0], 0.018, "#ffe9b8");
    }
  }),

  /** Two shots that fly towards the middle of the top edge. `flown` runs from 0 to 1. */
  bolts: painter((context, flown: number) => {
    const near = 0.95 * 0.55 ** (3 * flown);
    const path = [near, near / 2].flatMap((share) => [share, 2 * share - 1]);
    mirrored(context, () => {
      line(context, path, 0.02 + 0.08 * near, "#4dff9a55");
      line(context, path, 0.01 + 0.025 * near, "#e6fff0");
    });
  }),

  sights: painter((context, onTarget: boolean) => {
    const color = onTarget ? "#ff6a55" : `${HUD}cc`;
    ring(context, 0.7, 0.02, color);
    for (let quarter = 0; quarter < 4; quarter++) {
      line(context, [0.55, 0, 0.92, 0], 0.035, color);
      context.rotate(Math.PI / 2);
    }
  }),

  radar: painter((context) => {
    disc(context, 0, 0, 0.96, "#04141fdd");
    ring(context, 0.96, 0.03, `${HUD}aa`);
    ring(context, 0.5, 0.015, `${HUD}55`);
    line(context, [-0.96, 0, 0.96, 0], 0.015, `${HUD}55`);
    line(context, [0, -0.96, 0, 0.96], 0.015, `${HUD}55`);
  }),

  blip: painter((context) => disc(context, 0, 0, 0.8, "#ff6a55")),

  /** It is stretched over the whole display. */
  cockpit: painter((context) => {
    const panel = withColors(context.createLinearGradient(0, 0.55, 0, 1), "#263042", "#090c13");
    const edge = [-0.002, 0.59, 0.16, 0.59, 0.2, 0.66, 0.54, 0.66, 0.74, 0.8, 1, 0.86];
    mirrored(context, () => {
      polygon(
        context,
        [0.6, 0.72, 0.9, -0.5, 0.7, -1, 0.76, -1, 0.94, -0.51, 0.67, 0.78],
        "#141a26",
      );
      line(context, [0.6, 0.72, 0.9, -0.5, 0.7, -1], 0.003, "#52627d");
      polygon(context, [...edge, 1, 1, -0.002, 1], panel);
      line(context, edge, 0.006, "#52627d");
      line(context, [0.23, 0.69, 0.52, 0.69], 0.005, "#fe851a");
    });
  }),
};
