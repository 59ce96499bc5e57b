import { TEST_SOUND } from "../audio/mixer.ts";
import type { MenuEffect } from "../menus/menu.ts";
import { openPauseMenu } from "../menus/pause/pause_menu.ts";
import { entriesChanged } from "../settings/stored.ts";
import type { Emit } from "./events.ts";
import type { Act } from "./history.ts";
import type { MovieQueue } from "./movie_queue.ts";
import type { Player } from "./player.ts";
import type { SessionOptions } from "./ports.ts";
import type { Roster } from "./roster.ts";
import type { Run } from "./run.ts";

/** What the pause uses of its session. */
export interface PauseContext {
  readonly options: SessionOptions;
  readonly roster: Roster;
  readonly movieQueue: MovieQueue;
  readonly run: Run | undefined;
  readonly emit: Emit;
  revision: number;
  abandon(kind: "restart" | "leave"): void;
  act(act: Act): void;
}

/** Why a mission is paused. */
export type PauseCause =
  | { readonly reason: "player"; readonly player: string; readonly screen?: "controls" }
  | { readonly reason: "lag"; readonly player: string }
  /** It is over, and the menu takes the place of a debriefing. */
  | { readonly reason: "ended" };

/** A lag above this, in hundredths of a second, pauses the room. */
const PAUSING_LAG = 150;

/** The pause that a room's players share, and the outcomes of their menus. */
export class Pause {
  readonly #session: PauseContext;
  #cause?: PauseCause;

  constructor(session: PauseContext) {
    this.#session = session;
  }

  get active(): boolean {
    return this.#cause !== undefined;
  }

  get multiplayer(): boolean {
    return this.#session.options.multiplayer === true || this.#session.roster.seated.length > 1;
  }

  begin(cause: PauseCause): void {
    if (this.#cause) return;
    this.#cause = cause;
    this.#session.revision++;
    const player = cause.reason === "ended" ? null : cause.player;
    this.#session.emit("paused", { player, reason: cause.reason });
    for (const each of this.#session.roster.seated) this.openMenu(each);
  }

  end(player?: Player): void {
    if (!this.#cause) return;
    this.#cause = undefined;
    for (const each of this.#session.roster.seated) {
      this.closeMenu(each);
      each.takeControls();
    }
    this.#session.emit("resumed", { player: player?.name ?? null });
  }

  /** Opens the screen that a player should now be on, if any. */
  openMenu(player: Player): void {
    const cause = this.#cause;
    const pausedBy = cause?.reason === "player" ? cause.player : undefined;
    const alone = cause?.reason === "player" && cause.screen || "main";
    const shared = this.multiplayer && cause?.reason !== "ended";
    const screen = player.seat === "lost"
      ? "session-lost"
      : cause && (shared ? "multiplayer" : alone);
    if (!screen) return;
    player.controls.clear();
    player.pauseMenu = openPauseMenu(player, screen, () => this.#session.roster.status(pausedBy));
    this.#session.emit("screen", { player: player.name, name: screen });
  }

  closeMenu(player: Player): void {
    const menu = player.pauseMenu;
    player.pauseMenu = undefined;
    if (menu) this.apply(player, menu.close());
  }

  /** Animates the menus, and pauses when a player lags too much. */
  tickMenus(): void {
    for (const player of this.#session.roster.seated) {
      if (player.lag > PAUSING_LAG && this.#session.run && this.multiplayer) {
        this.begin({ reason: "lag", player: player.name });
      }
      if (player.menu?.animating) {
        this.#session.revision++;
        this.apply(player, player.menu.tick());
      }
    }
  }

  /** Takes a player out of the mission, which goes on for the others. */
  unseat(player: Player, seat: "lost" | "left"): void {
    const { roster, emit } = this.#session;
    const wasPlaying = player.seat === "playing";
    this.closeMenu(player);
    player.gameMenu = undefined;
    roster.unseat(player, seat);
    emit(`player-${seat}`, { player: player.name });
    if (wasPlaying) roster.say(`${player.name} ${seat === "lost" ? "was dropped" : "has left"}`);
    if (seat === "lost") this.openMenu(player);
  }

  /** Stores what a player has changed, if anything. */
  saveSettings(player: Player): void {
    const { stored: before, settings: after } = player;
    if (entriesChanged(before, after).length === 0) return;
    player.stored = after;
    if (!player.guest) this.#session.options.onEffect({ kind: "save-settings", before, after });
    this.#session.emit("settings-saved", { player: player.name });
  }

  /** Does what a player's menu asked for, now that its step has returned. */
  apply(player: Player, effects: readonly MenuEffect[]): void {
    for (const effect of effects) this.#apply(player, effect);
  }

  #apply(player: Player, effect: MenuEffect): void {
    const session = this.#session;
    const { roster, run, emit } = session;
    switch (effect.kind) {
      case "screen":
        return emit("screen", { player: player.name, name: effect.name });
      case "save-settings":
        return this.saveSettings(player);
      case "test-sound":
        player.mixer.playMenuEffect(TEST_SOUND, effect.volume);
        return emit("sound", { player: player.name, name: TEST_SOUND, volume: effect.volume });
      case "continue":
        this.end(player);
        return run?.ended ? session.abandon("restart") : undefined;
      case "restart":
        this.end(player);
        return session.abandon("restart");
      case "leave":
        return this.#leave(player);
      case "chat":
        roster.say(`${player.name}: ${effect.text}`);
        return emit("chat", { player: player.name, text: effect.text });
      case "drop": {
        const dropped = roster.get(effect.player);
        return dropped?.seat === "playing" ? this.unseat(dropped, "lost") : undefined;
      }
      case "start-map":
        return session.movieQueue.defer({ kind: "changelevel", map: effect.map });
      case "play-movie":
        return session.movieQueue.playNamed(effect.movie);
      case "answer":
        emit("answer", {
          player: player.name,
          button: run?.choice?.buttons[effect.button] ?? null,
        });
        return session.act(({ run }) => run?.answer(effect.button));
    }
  }

  #leave(player: Player): void {
    if (player.seat !== "playing") return this.unseat(player, "left");
    const last = this.#session.roster.seated.length === 1;
    if (!last) this.unseat(player, "left");
    if (last || !this.#session.run?.ended) this.end(player);
    if (last) this.#session.abandon("leave");
  }
}
