import { toText } from "../runtime/values.ts";
import { leaveMap } from "./campaign.ts";
import { CONSTANTS } from "./constants.ts";
import { raise, register } from "./events.ts";
import { Handle } from "./handles.ts";
import { native, type Natives, response } from "./native.ts";
import { Player, players } from "./players.ts";
import { Trigger } from "./triggers.ts";
import { type NativeContext, topicState } from "./context.ts";

const { EVENT_DIALOG_BUTTON_CLICK, EVENT_DIALOG_CLICK } = CONSTANTS;

/** As many as the game's dialog holds. */
const MAX_BUTTONS = 12;

const NO_SAVES_MS = 5000;

class Button extends Handle {
  label = "";
  /** Set on a button that ends the game. */
  quit?: { readonly scores: boolean };
}

/** Its texts stay as the script's bytes until shown, because the budget would not count a copy. */
class Dialog extends Handle {
  message = "";
  buttons: readonly Button[] = [];
}

const screen = topicState((): { shown?: Dialog; answered?: Dialog; changed: boolean } => ({
  changed: false,
}));

function display(context: NativeContext, dialog: Dialog, on: boolean): void {
  const state = screen(context);
  if (!on && state.shown !== dialog) return;
  state.shown = on ? dialog : undefined;
  state.changed = true;
}

function change(context: NativeContext, dialog: Dialog, parts: Partial<Dialog>): void {
  Object.assign(dialog, parts);
  if (screen(context).shown === dialog) screen(context).changed = true;
}

function addButton(
  context: NativeContext,
  dialog: Dialog,
  text: string,
  quit?: Button["quit"],
): Button | undefined {
  if (dialog.buttons.length >= MAX_BUTTONS) return undefined;
  const button = Object.assign(context.handles.add(new Button()), { label: text, quit });
  change(context, dialog, { buttons: [...dialog.buttons, button] });
  return button;
}

function clear(context: NativeContext, dialog: Dialog): void {
  for (const button of dialog.buttons) context.handles.remove(button);
  change(context, dialog, { message: "", buttons: [] });
}

function click(context: NativeContext, dialog: Dialog, button: Button): void {
  const responses = { player: players(context).user.id, dialog: dialog.id, button: button.id };
  if (screen(context).shown === dialog) screen(context).shown = undefined;
  screen(context).answered = dialog;
  raise(context, EVENT_DIALOG_BUTTON_CLICK, button.id, responses);
  raise(context, EVENT_DIALOG_CLICK, dialog.id, responses);
  if (button.quit) leaveMap(context, { kind: "endgame", ...button.quit });
}

/** Asks the question as it stands at the end of a frame. `enter` runs the answer in the map. */
export function updateDialog(context: NativeContext, enter: (work: () => void) => void): void {
  const state = screen(context);
  if (!state.changed) return;
  state.changed = false;
  const { shown } = state;
  if (!shown) return context.imports.ask(undefined);
  const { message, buttons } = shown;
  context.imports.ask({
    message: context.shown(toText(message)),
    buttons: buttons.map(({ label }) => context.shown(toText(label))),
    answer: (index) => enter(() => click(context, shown, buttons[index])),
  });
}

export const DIALOG_NATIVES: Natives = {
  DialogCreate: native([], "handle", ({ handles }) => handles.add(new Dialog())),
  DialogDestroy: native([Dialog], "nothing", (context, dialog) => {
    display(context, dialog, false);
    clear(context, dialog);
    context.handles.remove(dialog);
  }),
  DialogClear: native([Dialog], "nothing", clear),
  DialogSetMessage: native([Dialog, "bytes"], "nothing", (context, dialog, message) => {
    change(context, dialog, { message });
  }),
  DialogAddButton: native([Dialog, "bytes", "integer"], "handle", (context, dialog, text) => {
    return addButton(context, dialog, text);
  }),
  DialogAddQuitButton: native(
    [Dialog, "boolean", "bytes", "integer"],
    "handle",
    (context, dialog, scores, text) => addButton(context, dialog, text, { scores }),
  ),
  DialogDisplay: native([Player, Dialog, "boolean"], "nothing", (context, player, dialog, on) => {
    if (player === players(context).user) display(context, dialog, on);
  }),
  // The defeat dialog's Load button. No game is ever saved, so that dialog comes back.
  DisplayLoadDialog: native([], "nothing", (context) => {
    const { answered } = screen(context);
    context.imports.message("There is no saved game to load.", NO_SAVES_MS);
    if (answered?.buttons.length) display(context, answered, true);
  }),
  TriggerRegisterDialogEvent: native([Trigger, Dialog], "handle", (context, trigger, { id }) => {
    return register(context, trigger, { event: EVENT_DIALOG_CLICK, source: id });
  }),
  TriggerRegisterDialogButtonEvent: native(
    [Trigger, Button],
    "handle",
    (context, trigger, { id }) => {
      return register(context, trigger, { event: EVENT_DIALOG_BUTTON_CLICK, source: id });
    },
  ),
  GetClickedDialog: response("dialog"),
  GetClickedButton: response("button"),
};
