import { movieFrame } from "../cinematic/draw_movie.ts";
import { drawCaptions } from "../cinematic/draw_movie_captions.ts";
import { type Backdrop, BLACK, type Frame, type Placement } from "../frame/frame.ts";
import type { Sprite } from "../frame/sprite.ts";
import { drawNotice } from "../menus/notice.ts";
import type { Scene } from "./game.ts";
import type { Player } from "./player.ts";
import type { SessionState } from "./state.ts";

interface Layers {
  readonly backdrop?: Backdrop;
  readonly placements?: readonly Placement[];
  readonly upcoming?: readonly Sprite[];
  readonly systemCursor?: boolean;
}

/** A value that is made again only when one of its keys has changed. */
class Remembered<T> {
  readonly #last = new WeakMap<Player, { keys: readonly unknown[]; value: T }>();

  get(player: Player, keys: readonly unknown[], make: () => T): T {
    const last = this.#last.get(player);
    if (last?.keys.every((key, index) => key === keys[index])) return last.value;
    const value = make();
    this.#last.set(player, { keys, value });
    return value;
  }
}

const frames = new Remembered<Frame>();
const framesWithoutChat = new Remembered<Frame>();
const scenes = new Remembered<Scene>();
const stills = new Remembered<Scene>();

/** What a player sees now. It is the same object for as long as nothing has changed. */
export function frameFor(session: SessionState, player: Player, spectator = false): Frame {
  const hideChat = spectator && player.input.unsentText !== "";
  return (hideChat ? framesWithoutChat : frames).get(
    player,
    [session.revision, player.settings],
    () => {
      const layers = layersFor(session, player, hideChat);
      const { backdrop = BLACK, placements = [], upcoming = [], systemCursor = false } = layers;
      const brightness = player.settings.gamma / 100;
      return { size: player.size, backdrop, placements, upcoming, brightness, systemCursor };
    },
  );
}

function layersFor(session: SessionState, player: Player, spectator: boolean): Layers {
  if (player.seat === "left" || session.mode.kind === "quit") return { systemCursor: true };
  if (player.seat === "playing" && session.movieQueue.state !== "idle") {
    return movieLayers(session, player);
  }
  if (session.mode.kind === "loading") return {};

  const { backdrop, placements = [], hud = [] } = sceneFor(session, player);
  const display = session.run?.display.draw(player.size, player.measureText);
  const menu = player.menu?.draw({ spectator });
  return {
    backdrop,
    placements: placements.concat(
      display?.fade ?? [],
      // Words under the pause menu would run into its buttons.
      player.pauseMenu ? display?.bars ?? [] : hud.concat(display?.overlay ?? []),
      menu?.placements ?? [],
    ),
    upcoming: menu?.upcoming,
    systemCursor: !menu,
  };
}

function movieLayers({ movieQueue: { playing } }: SessionState, player: Player): Layers {
  if (!playing) return {};
  if (player.skipped) return { placements: drawNotice(player, "waiting") };
  const { size, settings, measureText } = player;
  const cues = settings.captions ? playing.cues : [];
  return movieFrame(playing.aspect, size, drawCaptions(cues, playing.elapsedMs, size, measureText));
}

/** A paused mission is not asked to draw again, however busy the menu over it is. */
function sceneFor({ run, options }: SessionState, player: Player): Scene {
  const { size, pilot, measureText } = player;
  const mission = run?.mission;
  const still = stills.get(player, [size], () => options.still(size));
  if (!mission?.draw) return still;
  const keys = [mission, run?.frame, size, pilot.view];
  return scenes.get(player, keys, () => {
    const scene = mission.draw!({ ...size, pilot, measureText });
    // Only `--backdrop` makes the still a picture, and that replaces the stage.
    const replaced = scene.backdrop?.kind === "stage" && still.backdrop?.kind === "picture";
    return scene.still || replaced ? { ...still, hud: scene.hud } : scene;
  });
}
