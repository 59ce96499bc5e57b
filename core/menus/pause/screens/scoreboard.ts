import { fill, type Placement } from "../../../frame/frame.ts";
import { ROW_GLOW } from "../../../ui/estimated_metrics.ts";
import { type Item, layOut } from "../../../ui/item.ts";
import { COLORS, type Layout, moved, type Spot } from "../../../ui/layout.ts";
import { CENTER, pane, RED } from "../../../ui/panels.ts";
import type { Standing } from "../../menu.ts";
import { say } from "../../words.ts";
import type { PauseContext } from "../context.ts";

const CORNER = moved(CENTER, -233, -60);
const WIDTH = 466;
const FIRST_ROW = 21;
const ROW_PITCH = 17;
const DROP_X = 515;

const COLUMNS = [
  { word: "Pilot", field: "name", x: 20, align: "start", maxWidth: 160 },
  { word: "Kills", field: "kills", x: 223, align: "center", maxWidth: 80 },
  { word: "Deaths", field: "deaths", x: 321, align: "center", maxWidth: 90 },
  { word: "Ping", field: "lag", x: 418, align: "center", maxWidth: 90 },
] as const;

/** The table, with a row for each player and a drop button beside each that is `lagging`. */
export function scoreboard(
  context: PauseContext,
  layout: Layout,
  standings: readonly Standing[],
  lagging: ReadonlySet<string>,
): { background: Placement[]; items: Item[] } {
  const { owner } = context;
  // The sort is stable, so the order of joining settles a tie.
  const ranked = standings.toSorted((a, b) => b.kills - a.kills || a.deaths - b.deaths);
  const rowAt = (rank: number): Spot => moved(CORNER, 0, FIRST_ROW + rank * ROW_PITCH);
  const inside = layout.rect(
    moved(CORNER, -2, -4),
    WIDTH + 4,
    FIRST_ROW + 5 + ranked.length * ROW_PITCH,
  );
  const rule = layout.rect(moved(CORNER, 0, 17), WIDTH, 1);

  const rows = ranked.map((standing, rank) =>
    layOut(layout, {
      label: standing.name,
      id: `pilot ${standing.name}`,
      state: `kills ${standing.kills}, deaths ${standing.deaths}, lag ${Math.round(standing.lag)}`,
      at: moved(rowAt(rank), 0, 1),
      texts: [
        ...COLUMNS.map((column) => {
          const value = standing[column.field];
          const text = typeof value === "number" ? `${Math.round(value)}` : value;
          return {
            ...column,
            text,
            color: standing.name === owner.name ? COLORS.white : COLORS.blue,
          };
        }),
        { text: `${rank + 1}`, x: 6, align: "center", maxWidth: 12 },
      ],
    })
  );
  const drops = ranked.flatMap(({ name }, rank) =>
    lagging.has(name)
      ? layOut(layout, {
        label: `${say(owner, "Reject")} ${name}`,
        at: moved(rowAt(rank), DROP_X, 6),
        shape: "button",
        press: () => context.ask({ kind: "drop", player: name }),
      })
      : []
  );
  const headings = [
    ...COLUMNS,
    ...drops.length > 0
      ? [{ word: "Reject", x: DROP_X, align: "center", maxWidth: 70 } as const]
      : [],
  ];
  return {
    background: [
      ...pane(layout, inside),
      layout.rule(rule, rule.width, RED),
      ...headings.map((column) =>
        layout.text({ ...column, text: say(owner, column.word) }, CORNER).plain
      ),
      ...ranked.map((_, rank) => {
        const opacity = ROW_GLOW.opacity / (rank % 2 === 0 ? 2 : 4);
        return fill(layout.rect(rowAt(rank), WIDTH, ROW_PITCH - 2), ROW_GLOW.rgb, { opacity });
      }),
    ],
    items: [...rows, ...drops],
  };
}
