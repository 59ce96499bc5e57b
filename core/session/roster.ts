import { InputError } from "../errors.ts";
import type { RoomStatus } from "../menus/menu.ts";
import type { Pilot } from "./game.ts";
import type { Player } from "./player.ts";

export const MAX_PLAYERS = 8;
/** The name of whoever plays alone. */
export const LONE_PLAYER = "Player";
const LOG_LINES = 16;

interface Track {
  readonly name: string | undefined;
  readonly level: number;
}

/** The players of one session, and what they share: the message log and the music. */
export class Roster {
  readonly #players = new Map<string, Player>();
  #log: string[] = [];
  #track?: Track;
  /** Those who take part, in the order of joining. */
  seated: readonly Player[] = [];
  pilots: readonly Pilot[] = [];

  get(name: string): Player | undefined {
    return this.#players.get(name);
  }

  /** Everyone, seated or not. */
  get players(): Player[] {
    return [...this.#players.values()];
  }

  add(player: Player): void {
    if (this.seated.length >= MAX_PLAYERS) {
      throw new InputError(`"${player.name}" cannot join: a room holds ${MAX_PLAYERS} players`);
    }
    this.#players.delete(player.name);
    this.#players.set(player.name, player);
    if (this.#track) {
      player.mixer.playMusic(this.#track.name);
      player.mixer.musicLevel = this.#track.level;
    }
    this.#count();
  }

  unseat(player: Player, seat: "lost" | "left"): void {
    player.seat = seat;
    player.mixer.stopVoices();
    player.mixer.playMusic(undefined);
    this.#count();
  }

  remove(player: Player): void {
    this.#players.delete(player.name);
    this.#count();
  }

  say(line: string): void {
    this.#log = [...this.#log.slice(1 - LOG_LINES), line];
  }

  status(pausedBy: string | undefined): RoomStatus {
    const standings = this.seated.map(({ name, lag, pilot: { kills, deaths } }) => (
      { name, kills, deaths, lag }
    ));
    return { standings, pausedBy, log: this.#log };
  }

  playMusic(name: string | undefined, options?: { once?: boolean }): void {
    if (this.#track && !options?.once) this.#track = { ...this.#track, name };
    for (const { mixer } of this.seated) mixer.playMusic(name, options);
  }

  setMusicLevel(level: number): void {
    this.#track = { name: this.#track?.name, level };
    for (const { mixer } of this.seated) mixer.musicLevel = level;
  }

  #count(): void {
    this.seated = this.players.filter(({ seat }) => seat === "playing");
    this.pilots = this.seated.map(({ pilot }) => pilot);
  }
}
