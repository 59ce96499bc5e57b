import type { TraceEvent } from "../../core/session/events.ts";
import type { GameImports, Mission, StartMission } from "../../core/session/game.ts";
import type { Player } from "../../core/session/player.ts";
import type { Effect, Ending, PlayerMessage, SessionOptions } from "../../core/session/ports.ts";
import { Session } from "../../core/session/session.ts";
import { STARLANCER_ACTIONS } from "../../core/settings/actions.ts";
import { defaultSettings } from "../../core/settings/settings.ts";

export const MOVIE_TICKS = 30;

/**
 * A session with no driver: its effects are answered here. Every movie lasts a second, except those
 * named `Missing`. Every map except `nowhere` is `maps[name]`, or else empty. `Ann` has joined, and
 * `first` has started.
 */
export function testSession(
  maps: Record<string, StartMission> = {},
  options: Partial<SessionOptions> & { ending?: Ending } = {},
) {
  const events: TraceEvent[] = [];
  const effects: Effect[] = [];
  const settings = defaultSettings(STARLANCER_ACTIONS);
  const session = new Session({
    measureText: (text, { sizePx }) => ({
      width: text.length * sizePx / 2,
      ascent: sizePx,
      descent: 0,
    }),
    onEvent: (event) => events.push(event),
    onEffect: (effect) => effects.push(effect),
    campaigns: [],
    actions: STARLANCER_ACTIONS,
    strings: () => undefined,
    profile: { defaults: settings, settings, progress: new Map() },
    movies: true,
    still: () => ({}),
    ...options,
  });
  let last: { imports: GameImports; mission: Mission };
  const load = (name: string) => ({
    start: (imports: GameImports) =>
      (last = { imports, mission: maps[name]?.(imports) ?? {} }).mission,
  });

  let answered = 0;
  function answerEffects() {
    while (answered < effects.length) {
      const effect = effects[answered++];
      if (effect.kind === "load-map") {
        session.mapLoaded(effect.map === "nowhere" ? undefined : load(effect.map));
      } else if (effect.kind === "open-movie" && effect.movie.path.includes("Missing")) {
        session.endMovie("unavailable");
      } else if (effect.kind === "open-movie") {
        session.movieOpened({ durationMs: 1000, aspect: 2, cues: [] });
      }
    }
  }

  const game = {
    session,
    events,
    effects,
    /** The mission that started last, and the table that it was given. */
    mission: () => last.mission,
    imports: () => last.imports,
    player: (name = "Ann") => session.player(name) as Player,
    frame: (name = "Ann") => session.frameFor(name),
    /** The events of these names, each with its fields' values. */
    story: (...names: string[]) =>
      events.filter(({ event }) => names.includes(event))
        .map(({ ms: _, frame: __, ...rest }) =>
          Object.values(rest).filter((v) => v !== null).join(" ")
        ),
    tick(count = 1) {
      answerEffects();
      for (let tick = 0; tick < count; tick++) {
        session.tick();
        answerEffects();
      }
    },
    send(message: PlayerMessage, name = "Ann") {
      session.receive(name, message);
      answerEffects();
    },
    join: (name: string, guest = true) =>
      game.send({ kind: "join", size: { width: 640, height: 480 }, guest }, name),
    key(code: string, name = "Ann") {
      game.send({ kind: "keydown", code }, name);
      game.send({ kind: "keyup", code }, name);
    },
    click(label: string, name = "Ann") {
      const item = game.player(name).menu!.items().find((each) => each.label === label)!;
      game.send(
        { kind: "move", x: item.x + (item.width >> 1), y: item.y + (item.height >> 1) },
        name,
      );
      game.send({ kind: "press" }, name);
      game.send({ kind: "release" }, name);
    },
  };
  game.join("Ann", false);
  session.startMap("first", load("first"), options.ending);
  return game;
}
