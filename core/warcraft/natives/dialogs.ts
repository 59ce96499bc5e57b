import { toText } from "../jass/values.ts";
import { leaveMap } from "./campaign.ts";
import { CONSTANTS } from "./constants.ts";
import { raise, register } from "./events.ts";
import { Handle } from "./handles.ts";
import { native, type Natives, response } from "./native.ts";
import { Player, players } from "./players.ts";
import { Trigger } from "./triggers.ts";
import { topicState, type World } from "./world.ts";

const { EVENT_DIALOG_BUTTON_CLICK, EVENT_DIALOG_CLICK } = CONSTANTS;

/** As many as the game's dialog holds. */
const MOST_BUTTONS = 12;

class Button extends Handle {
  label = "";
  quits = false;
}

/** Its texts stay the script's own bytes until shown, since a copy would escape the budget. */
class Dialog extends Handle {
  message = "";
  buttons: readonly Button[] = [];
}

const screen = topicState((): { shown?: Dialog; changed: boolean } => ({ changed: false }));

function display(world: World, dialog: Dialog, on: boolean): void {
  const state = screen(world);
  if (!on && state.shown !== dialog) return;
  state.shown = on ? dialog : undefined;
  state.changed = true;
}

function change(world: World, dialog: Dialog, parts: Partial<Dialog>): void {
  Object.assign(dialog, parts);
  if (screen(world).shown === dialog) screen(world).changed = true;
}

function addButton(world: World, dialog: Dialog, text: string, quits: boolean): Button | undefined {
  if (dialog.buttons.length >= MOST_BUTTONS) return undefined;
  const button = Object.assign(world.handles.add(new Button()), { label: text, quits });
  change(world, dialog, { buttons: [...dialog.buttons, button] });
  return button;
}

function clear(world: World, dialog: Dialog): void {
  for (const button of dialog.buttons) world.handles.remove(button);
  change(world, dialog, { message: "", buttons: [] });
}

function click(world: World, dialog: Dialog, button: Button): void {
  const context = { player: players(world).user.id, dialog: dialog.id, button: button.id };
  if (screen(world).shown === dialog) screen(world).shown = undefined;
  raise(world, EVENT_DIALOG_BUTTON_CLICK, button.id, context);
  raise(world, EVENT_DIALOG_CLICK, dialog.id, context);
  if (button.quits) leaveMap(world, { kind: "endgame" });
}

/** Asks the question as it stands at the end of a frame. `enter` runs the answer in the map. */
export function updateDialog(world: World, enter: (work: () => void) => void): void {
  const state = screen(world);
  if (!state.changed) return;
  state.changed = false;
  const { shown } = state;
  if (!shown) return world.imports.ask(undefined);
  const { message, buttons } = shown;
  world.imports.ask({
    message: world.shown(toText(message)),
    buttons: buttons.map(({ label }) => world.shown(toText(label))),
    answer: (index) => enter(() => click(world, shown, buttons[index])),
  });
}

export const DIALOG_NATIVES: Natives = {
  DialogCreate: native([], "handle", ({ handles }) => handles.add(new Dialog())),
  DialogDestroy: native([Dialog], "nothing", (world, dialog) => {
    display(world, dialog, false);
    clear(world, dialog);
    world.handles.remove(dialog);
  }),
  DialogClear: native([Dialog], "nothing", clear),
  DialogSetMessage: native([Dialog, "bytes"], "nothing", (world, dialog, message) => {
    change(world, dialog, { message });
  }),
  DialogAddButton: native([Dialog, "bytes", "integer"], "handle", (world, dialog, text) => {
    return addButton(world, dialog, text, false);
  }),
  DialogAddQuitButton: native(
    [Dialog, "boolean", "bytes", "integer"],
    "handle",
    (world, dialog, _scores, text) => addButton(world, dialog, text, true),
  ),
  DialogDisplay: native([Player, Dialog, "boolean"], "nothing", (world, player, dialog, on) => {
    if (player === players(world).user) display(world, dialog, on);
  }),
  TriggerRegisterDialogEvent: native([Trigger, Dialog], "handle", (world, trigger, { id }) => {
    return register(world, trigger, { event: EVENT_DIALOG_CLICK, source: id });
  }),
  TriggerRegisterDialogButtonEvent: native(
    [Trigger, Button],
    "handle",
    (world, trigger, { id }) => {
      return register(world, trigger, { event: EVENT_DIALOG_BUTTON_CLICK, source: id });
    },
  ),
  GetClickedDialog: response("dialog"),
  GetClickedButton: response("button"),
};
