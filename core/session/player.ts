import { Mixer } from "../audio/mixer.ts";
import type { Size } from "../frame/geometry.ts";
import type { MeasureText } from "../frame/sprite.ts";
import { InputState } from "../input.ts";
import type { Menu, MenuOwner } from "../menus/menu.ts";
import type { Action } from "../settings/actions.ts";
import { ControlReader, type ControlState } from "../settings/controls.ts";
import { type Settings, VIEWS } from "../settings/settings.ts";
import type { StringTable } from "../text/string_table.ts";
import type { MenuArt } from "../ui/art.ts";
import type { Pilot } from "./game.ts";
import type { SessionOptions } from "./ports.ts";

/** What can be read of a player from outside the session. */
export interface PlayerView extends
  Readonly<
    Pick<Player, "name" | "guest" | "size" | "settings" | "defaults" | "seat" | "lag" | "skipped">
  > {
  readonly pilot: Readonly<Pilot>;
  readonly input: Readonly<Pick<InputState, "pointer" | "pointerDown" | "fingerPx">>;
  readonly menu: Pick<Menu, "screen" | "animating" | "items"> | undefined;
  readonly mixer: MixerOutput;
  readonly controls: Readonly<Pick<ControlReader, "everRead">>;
}

/** All that a mission sees of its player in one logic frame. */
export interface MissionInput {
  readonly controls: ControlState;
  readonly view: Pilot["view"];
}

/** What a player hears, without the means to change it. */
export type MixerOutput = Pick<Mixer, "sounding" | "mix">;

/** One person in a session: their display, their input, their settings and what they hear. */
export class Player implements MenuOwner {
  readonly name: string;
  readonly guest: boolean;
  size: Size;
  settings: Settings;
  /** The settings as last stored, so that a save holds only what has changed. */
  stored: Settings;
  readonly defaults: Settings;
  readonly actions: readonly Action[];
  readonly scale?: number;
  readonly strings: StringTable;
  readonly art?: MenuArt;
  readonly measureText: MeasureText;

  readonly input: InputState;
  readonly controls: ControlReader = new ControlReader(this);
  readonly mixer: Mixer = new Mixer(this);
  /** All that a mission sees of them. */
  readonly pilot: Pilot & { view: Pilot["view"] };

  /** `lost` shows the session-lost dialog. `left` has left the mission to the others. */
  seat: "playing" | "lost" | "left" = "playing";
  /** One-way delay, in the original's unit: hundredths of a second. */
  lag = 0;
  /** Whether they have skipped the movie that the others still watch. */
  skipped = false;
  /** Whether the pointer's button went down over a movie, so that its release is the movie's too. */
  pressedOverMovie = false;
  pauseMenu?: Menu;
  /** The campaign screen, or a mission's question. */
  gameMenu?: Menu;

  constructor(name: string, size: Size, guest: boolean, options: SessionOptions) {
    this.name = name;
    this.guest = guest;
    this.size = size;
    this.defaults = options.profile.defaults;
    this.settings = this.stored = guest ? this.defaults : options.profile.settings;
    this.actions = options.actions;
    this.scale = options.scale;
    this.strings = options.strings;
    this.art = options.art;
    this.measureText = options.measureText;
    this.input = new InputState(size);
    const view = VIEWS[this.settings.view];
    this.pilot = { name, controls: this.controls, view, kills: 0, deaths: 0 };
  }

  /** The menu that shows and takes the input. */
  get menu(): Menu | undefined {
    return this.pauseMenu ?? this.gameMenu;
  }

  get liveInput(): MissionInput {
    return { controls: this.controls.state(), view: VIEWS[this.settings.view] };
  }

  /** Shows the mission an earlier input in place of the live one, or with `undefined` stops. */
  useRecorded(input: MissionInput | undefined): void {
    if (!input && !this.controls.recorded) return;
    this.controls.recorded = input?.controls;
    this.pilot.view = input?.view ?? VIEWS[this.settings.view];
  }

  /** Applies a changed view setting, and forgets the keys that were pressed outside the mission. */
  takeControls(): void {
    if (!this.controls.recorded) this.pilot.view = VIEWS[this.settings.view];
    this.controls.clear();
  }
}
