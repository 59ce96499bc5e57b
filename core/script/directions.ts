// What a script can do in a mission's place. Each is run inside a logic frame.
import { InputError } from "../errors.ts";
import { moviePath } from "../paths.ts";
import type { GameImports, MenuAction } from "../session/game.ts";
import type { Run } from "../session/run.ts";
import type { Session } from "../session/session.ts";

export type MissionCommand = (session: Session) => void;

export const missionCommands = {
  queueMovie: (name: string): MissionCommand => ({ movieQueue }) =>
    movieQueue.queue(moviePath(name)),
  menuAction: (action: MenuAction): MissionCommand => ({ movieQueue }) => movieQueue.defer(action),
  inMap: (call: (imports: GameImports) => void): MissionCommand => (session) =>
    call(runOf(session).imports),

  win(session: Session): void {
    const { mission, name } = runOf(session);
    if (!mission.win) {
      throw new InputError(`The map "${name}" cannot be won`, { cure: "End it with endgame" });
    }
    mission.win();
  },

  trigger: (script: string): MissionCommand => (session) => {
    const { mission, name } = runOf(session);
    if (!mission.trigger) throw new InputError(`The map "${name}" has no scripts to trigger`);
    mission.trigger(script);
  },
};

function runOf({ run }: Session): Run {
  if (run) return run;
  throw new InputError("No map is running", {
    cure: "Start one first, for example with: map blank",
  });
}
