import type { Campaign } from "../campaign/campaign.ts";
import { InputError } from "../errors.ts";
import type { Frame } from "../frame/frame.ts";
import type { Camera } from "../frame/stage_shot.ts";
import type { LoadedMap } from "./game.ts";
import type { Act, History, HistoryView } from "./history.ts";
import type { MovieEnd, MovieFacts, MovieQueue, PlayingMovie } from "./movie_queue.ts";
import type { Player, PlayerView } from "./player.ts";
import type { Ending, MovieRequest, PlayerMessage, SessionOptions } from "./ports.ts";
import { receive } from "./receive.ts";
import type { Run } from "./run.ts";
import { replaceMap, seek, seekStep } from "./seek.ts";
import { type SessionMode, SessionState } from "./state.ts";
import { type PlayerStatus, reasonsForWaiting, statusFor } from "./status.ts";
import { frameFor } from "./view.ts";

/** What a script's command may use, when it acts in the mission's place. */
export interface MissionAccess {
  readonly movieQueue: Pick<MovieQueue, "queue" | "defer">;
  /** The running map, if there is one. */
  readonly run?: Pick<Run, "name" | "mission" | "imports">;
}

export type MissionCommand = (access: MissionAccess) => void;

/**
 * One game for one or more players, on a 30 Hz clock. Its state is private: commands change it and
 * queries read it. Every method is synchronous, and work for the outside goes out as effects.
 */
export class Session {
  readonly #state: SessionState;
  readonly #nextFrame: MissionCommand[] = [];

  constructor(options: SessionOptions) {
    this.#state = new SessionState(options);
  }

  // Queries.

  /** The ticks that have passed. */
  get ticks(): number {
    return this.#state.ticks;
  }

  get nowMs(): number {
    return this.#state.nowMs;
  }

  get mode(): SessionMode["kind"] {
    return this.#state.mode.kind;
  }

  /** Whether a map, a movie or a cutscene is being made ready, or a seek runs. No time may pass. */
  get busy(): boolean {
    return this.#state.preparing || this.#state.seeking;
  }

  /** Whether a seek runs. Nothing should be drawn or mixed until it has ended. */
  get seeking(): boolean {
    return this.#state.seeking;
  }

  get opensMovie(): boolean {
    return this.#state.movieQueue.state === "opening";
  }

  /** The running map's own time, and what has happened in it. A multiplayer session has none. */
  get history(): HistoryView | undefined {
    return this.#state.history;
  }

  /** Where the running map's camera was in its last frame. */
  get camera(): Camera | undefined {
    return this.#state.run?.mission.camera?.();
  }

  /** Whether a command waits for the next tick. */
  get commandWaits(): boolean {
    return this.#nextFrame.length > 0;
  }

  /** The name of the cutscene that was asked for, until it is over. */
  get cutscene(): string | undefined {
    const cutscene = this.#state.run?.cutscene;
    return cutscene?.phase === "over" ? undefined : cutscene?.name;
  }

  get paused(): boolean {
    return this.#state.pause.active;
  }

  /** The running map's name, and the number of logic frames that it has run. */
  get map(): Readonly<Pick<Run, "name" | "frame">> | undefined {
    return this.#state.run;
  }

  /** The movie on the screen. */
  get movie(): PlayingMovie | undefined {
    return this.#state.movieQueue.playing;
  }

  /** The paths of the movies that wait for a menu action. */
  get queuedMovies(): string[] {
    return this.#state.movieQueue.queued;
  }

  get progress(): ReadonlyMap<string, string> {
    return this.#state.progress;
  }

  /** The players who take part, in the order of joining. */
  get seated(): readonly PlayerView[] {
    return this.#state.roster.seated;
  }

  player(name: string): PlayerView | undefined {
    return this.#state.roster.get(name);
  }

  /** What a player sees. It is the same object for as long as nothing has changed. */
  frameFor(name: string): Frame {
    return frameFor(this.#state, this.#playerNamed(name));
  }

  /** What someone sees who watches that player: the same, without their unsent chat. */
  spectatorFrameFor(name: string): Frame {
    return frameFor(this.#state, this.#playerNamed(name), true);
  }

  statusFor(name: string): PlayerStatus {
    return statusFor(this.#state, this.#playerNamed(name));
  }

  /** Why nothing more is happening, a line for each reason. */
  waitingFor(): string[] {
    return reasonsForWaiting(this.#state);
  }

  // Commands.

  /** Lets a thirtieth of a second pass. */
  tick(): void {
    this.#state.tick(this.#nextFrame.splice(0));
  }

  /** Lets less than a tick pass. */
  restUntil(ms: number): void {
    this.#state.restMs = ms;
  }

  /** Applies one message from a player at once, in no session time. */
  receive(name: string, message: PlayerMessage): void {
    this.#change((state) => receive(state, name, message));
  }

  /**
   * Runs a command as the mission's script would: inside the next tick, paused or not. It is run
   * again whenever a seek passes that tick.
   */
  inNextFrame(command: MissionCommand): void {
    this.#nextFrame.push(command);
  }

  /** Traces where the running map's camera was in its last frame. */
  traceCamera(): void {
    const { camera } = this;
    if (!camera) throw new InputError("No map with a camera is running");
    const [eye, aim] = [camera.eye, camera.aim].map(({ x, y, z }) =>
      [x, y, z].map((value) => Math.round(value * 10) / 10).join(",")
    );
    this.#state.emit("camera", { eye, aim });
  }

  seed(seed: number): void {
    this.#state.act((state) => state.seed(seed));
  }

  /** Sets a value as if it had been stored before the session began. */
  presetProgress(key: string, value: string): void {
    this.#act((state) => state.presetProgress(key, value));
  }

  /** Starts a map at once, whatever was going on. With an `ending`, there is no front end after it. */
  startMap(name: string, map: LoadedMap, ending?: Ending): void {
    this.#change((state) => state.startMap(name, map, ending));
  }

  restartMap(): void {
    this.#change((state) => state.restartMap());
  }

  /** Starts the running map again, to play one of its cutscenes. */
  playCutscene(name: string): void {
    this.#change((state) => state.restartMap(name));
  }

  /** Runs one unseen frame on the way to a cutscene, in no session time. False once it has begun. */
  prepareCutscene(): boolean {
    const { run } = this.#state;
    if (run?.cutscene?.phase !== "preparing") return false;
    this.#change(() => run.step(() => {}));
    return true;
  }

  /**
   * Goes to a time in the running map, or to its end if that comes first. With no map, it is a
   * time in the movie that plays. It takes no session time, and traces only a `seek` event.
   */
  seek(ms: number): void {
    this.#change((state) => seek(state, ms));
  }

  /** Seeks to the present moment in a newer reading of the running map. */
  replaceMap(map: LoadedMap): void {
    this.#change((state) => replaceMap(state, map));
  }

  /** Runs one tick of a seek. Do not call it while a movie is being opened. */
  seekStep(): void {
    seekStep(this.#state);
  }

  /** Runs a copy of another session's history, from its start. */
  playHistory(history: History): void {
    this.#change((state) => state.startOver(history, "menu"));
    this.#state.options.onEffect({ kind: "prepare-cutscene" });
  }

  /** Goes to the front end at once, with other campaigns. */
  showCampaigns(campaigns: readonly Campaign[]): void {
    this.#change((state) => state.showCampaigns(campaigns));
  }

  playMovie(movie: MovieRequest): void {
    this.#act(({ movieQueue }) => movieQueue.play(movie));
  }

  /** The answer to `load-map`; `undefined` if it could not be loaded. */
  mapLoaded(map: LoadedMap | undefined): void {
    this.#change((state) => state.mapLoaded(map));
  }

  /** The answer to `open-movie`, if it could be opened. */
  movieOpened(facts: MovieFacts): void {
    this.#change((state) => state.movieOpened(facts));
  }

  /** Gives the movie that plays a newer reading of its captions. */
  replaceCues(cues: MovieFacts["cues"]): void {
    this.#change(({ movieQueue }) => movieQueue.replaceCues(cues));
  }

  endMovie(reason: MovieEnd): void {
    const end: Act = ({ movieQueue }) => movieQueue.end(reason);
    // A movie that cannot be opened fails again in a seek, with no help.
    if (this.movie) this.#act(end);
    else this.#change(end);
  }

  /** Closes every pause menu, so that the settings changed in it are saved. */
  closeMenus(): void {
    const { roster, pause } = this.#state;
    for (const player of roster.players) pause.closeMenu(player);
  }

  #playerNamed(name: string): Player {
    const player = this.#state.roster.get(name);
    if (!player) throw new InputError(`"${name}" is not in the session`);
    return player;
  }

  #change(work: (state: SessionState) => void): void {
    work(this.#state);
    this.#state.revision++;
    this.#state.settle();
  }

  #act(act: Act): void {
    this.#change((state) => state.act(act));
  }
}
