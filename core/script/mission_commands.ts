// The script commands that act as if the mission had called them. Each runs inside a logic frame.
import { InputError } from "../errors.ts";
import type { GameImports, MenuAction } from "../session/game.ts";
import type { MissionAccess, MissionCommand } from "../session/session.ts";

export const missionCommands = {
  queueMovie: (name: string): MissionCommand => ({ movieQueue }) => movieQueue.queue(name),
  menuAction: (action: MenuAction): MissionCommand => ({ movieQueue }) => movieQueue.defer(action),
  inMap: (call: (imports: GameImports) => void): MissionCommand => (access) =>
    call(runOf(access).imports),

  win(access: MissionAccess): void {
    const { mission, name } = runOf(access);
    if (!mission.win) {
      throw new InputError(`The map "${name}" cannot be won`, { cure: "End it with endgame" });
    }
    mission.win();
  },

  trigger: (script: string): MissionCommand => (access) => {
    const { mission, name } = runOf(access);
    if (!mission.trigger) throw new InputError(`The map "${name}" has no scripts to trigger`);
    mission.trigger(script);
  },
};

function runOf({ run }: MissionAccess): NonNullable<MissionAccess["run"]> {
  if (run) return run;
  throw new InputError("No map is running", {
    cure: "Start one first, for example with: map blank",
  });
}
