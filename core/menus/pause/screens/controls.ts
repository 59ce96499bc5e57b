import { fill, type Placement } from "../../../frame/frame.ts";
import type { PlayerInput } from "../../../input.ts";
import type { Action } from "../../../settings/actions.ts";
import type { Settings } from "../../../settings/settings.ts";
import { CONFLICT_BUTTONS, DIVIDER_LINES, ROW_GLOW } from "../../../ui/estimated_metrics.ts";
import type { Device, Item } from "../../../ui/item.ts";
import { COLORS, type Layout, moved } from "../../../ui/layout.ts";
import { pane, RED, titled, UNDER_TITLE } from "../../../ui/panels.ts";
import type { Page, Screen } from "../../../ui/screen.ts";
import { ListView, ScrollList } from "../../../ui/scroll_list.ts";
import { dialogPage, scrollArrows } from "../../buttons.ts";
import { actionName, say } from "../../words.ts";
import type { PauseContext } from "../context.ts";
import { bindingText, halfOf, KeyWait } from "../rebinding.ts";
import { enterSettings, type SettingsScreen } from "../settings_screen.ts";
import { roomForSwitches, switchItems } from "./switches.ts";

const FIELDS = ["controller", "forceFeedback", "invertPitch", "hat", "roll", "bindings"] as const;

const LIST_TOP = moved(UNDER_TITLE, 0, 32);
const ROW_HEIGHT = 15;
/** On a small touch screen, as a share of a finger's width. */
const TOUCH_ROW_SHARE = 0.6;
const PANES = [{ x: -274, width: 321 }, { x: 82, width: 194 }];
const TEXT_INSET = 8;
const SCROLLER = moved(UNDER_TITLE, 63, 36);

export function controlsScreen(context: PauseContext): ControlsScreen {
  const shared = enterSettings(context, { fields: FIELDS, cancelX: -16, resetSaves: true });
  return new ControlsScreen(context, shared);
}

class ControlsScreen implements Screen {
  readonly #context: PauseContext;
  readonly #shared: SettingsScreen;
  /** The actions that have a row. */
  readonly #shown = new Set<Action>();
  readonly #list = new ScrollList();
  #latestWait?: KeyWait;

  constructor(context: PauseContext, shared: SettingsScreen) {
    this.#context = context;
    this.#shared = shared;
  }

  get name(): string {
    return this.#wait?.conflict ? "conflict" : "controls";
  }

  get takesAnyKey(): boolean {
    return this.#wait !== undefined && !this.#wait.conflict;
  }

  get #wait(): KeyWait | undefined {
    return this.#latestWait?.over ? undefined : this.#latestWait;
  }

  /** Makes an action's row wait for a key or a button. */
  beginWait(action: Action, by: Device): KeyWait {
    return this.#latestWait = new KeyWait(this.#context.owner, action, by);
  }

  intercept(input: PlayerInput): boolean {
    const wait = this.#wait;
    if (!wait || wait.conflict || wait.isCancelledBy(input)) return false;
    const half = halfOf(input, this.#context.owner);
    if (half) wait.offer(half);
    const moves = input.kind === "pad-axis" ||
      (input.kind === "keydown" && input.code !== "Escape");
    return half !== undefined || moves;
  }

  clicked(): void {
    if (!this.#wait?.conflict) this.#latestWait = undefined;
  }

  back(): void {
    if (this.#wait?.conflict) this.#wait.answer(false);
    else if (this.#wait) this.#latestWait = undefined;
    else this.#shared.back();
  }

  leave(): void {
    this.#shared.leave();
  }

  page(layout: Layout): Page {
    const { owner } = this.#context;
    const rows = this.#rows();
    const view = new ListView(layout, this.#list, {
      top: LIST_TOP,
      panes: PANES,
      rowHeight: rowHeightOf(layout),
      glowLift: layout.finger ? 0 : ROW_GLOW.controlsLift,
      room: layout.roomBelow(LIST_TOP) - roomForSwitches(layout),
      rows: rows.length,
    });
    const background = [
      ...titled(layout, say(owner, "ControlConfiguration")),
      ...view.panes.flatMap((rect) => pane(layout, rect)),
      ...view.scrollBar(SCROLLER),
      ...rows.flatMap((row, index) => row === "divider" ? divider(layout, view, index) : []),
      ...this.#hint(layout),
    ];
    // The switches come first, so that the label JOYSTICK ROLL finds the box before the action.
    const items = [
      ...switchItems(owner, layout),
      ...this.#shared.buttons(layout),
      ...scrollArrows(this.#context, view, SCROLLER),
      ...rows.flatMap((row, index) => row === "divider" ? [] : this.#row(layout, view, row, index)),
    ];
    const wait = this.#wait;
    if (!wait?.conflict) return { background, items, list: this.#list };
    const behind = [...background, ...items.flatMap(({ plain }) => plain)];
    const { half, holder } = wait.conflict;
    const text = [
      `"${bindingText(owner, half)}"`,
      `${say(owner, "AlreadyAssigned")} ${actionName(owner, holder)}`,
      say(owner, "RedefineAnyway"),
    ].join("\n");
    return dialogPage(this.#context, layout, behind, text, [
      ["Yes", CONFLICT_BUTTONS.yes, () => wait.answer(true)],
      ["No", CONFLICT_BUTTONS.no, () => wait.answer(false)],
    ]);
  }

  /** An unlisted action gets a row once its binding has changed, so that it can be bound again. */
  #rows(): (Action | "divider")[] {
    const { owner } = this.#context;
    for (const action of owner.actions) {
      const { name, listed = true } = action;
      const textIn = ({ bindings }: Settings) => bindingText(owner, bindings[name]);
      if (listed || textIn(owner.settings) !== textIn(owner.defaults)) this.#shown.add(action);
    }
    return owner.actions.filter((action) => this.#shown.has(action))
      .flatMap((action) => action.dividerBefore ? ["divider", action] as const : [action]);
  }

  #row(layout: Layout, view: ListView, action: Action, index: number): Item {
    const { owner } = this.#context;
    const wait = this.#wait?.action === action ? this.#wait : undefined;
    const label = actionName(owner, action);
    const bound = bindingText(owner, wait?.binding ?? owner.settings.bindings[action.name]);
    const shown = bound || say(owner, "NotAssigned");
    const color = wait && COLORS.white;
    const cells = [{ text: label, color }, { text: shown, color: bound ? color : COLORS.yellow }];
    const behaviour = {
      label,
      id: `action ${action.name}`,
      state: wait ? `${shown}, waiting` : shown,
      press: (by: Device) => this.beginWait(action, by),
    };
    const look = layout.finger ? { font: "large", y: rowHeightOf(layout) / 2 - 9 } as const : {};
    return view.row(index, behaviour, (at) => ({
      at,
      texts: PANES.map(({ x, width }, cell) => (
        { ...cells[cell], ...look, x: x + TEXT_INSET, maxWidth: width - TEXT_INSET - 2 }
      )),
    }));
  }

  #hint(layout: Layout): Placement[] {
    if (!this.#wait) return [];
    const { owner } = this.#context;
    const text = say(owner, "PressAKey", actionName(owner, this.#wait.action));
    const textLine = { text, y: 10, align: "center", color: COLORS.blue, maxWidth: 548 } as const;
    return [layout.text(textLine, UNDER_TITLE).plain];
  }
}

function rowHeightOf({ finger }: Layout): number {
  return Math.round(finger * TOUCH_ROW_SHARE) || ROW_HEIGHT;
}

function divider(layout: Layout, view: ListView, index: number): Placement[] {
  const top = DIVIDER_LINES.top + (rowHeightOf(layout) - ROW_HEIGHT) / 2;
  const { y } = layout.point(moved(view.spotOf(index), 0, top));
  const height = DIVIDER_LINES.count * layout.hairline;
  return view.panes.flatMap((rect) => view.clipped({ ...rect, y, height }))
    .map((rect) => fill(rect, RED));
}
