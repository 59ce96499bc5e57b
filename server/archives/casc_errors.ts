// The ways in which a CASC storage can be unreadable. Each has its own cure.
import { InputError } from "../../core/errors.ts";

export function damaged(file: string, why: string, offset?: number): InputError {
  return new InputError(`The game's storage is damaged: ${why}`, {
    at: { file, offset },
    cure: "In the Battle.net app, run Scan and Repair on the game",
  });
}

export function halfUpdated(file: string, why: string): InputError {
  return new InputError(`The game is only partly downloaded or updated: ${why}`, {
    at: { file },
    cure: "Let the Battle.net app finish, or run its Scan and Repair",
  });
}

export function unsupported(file: string, what: string): InputError {
  return new InputError(`${what}, which Intermission cannot read`, {
    at: { file },
    cure: "Extract the files that you need into the game's folder, with a tool such as CascView",
  });
}
