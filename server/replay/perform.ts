// The commands that mean the same in a replay and in a live viewer's console.
import { InputError } from "../../core/errors.ts";
import type { Point } from "../../core/frame/geometry.ts";
import type { Command } from "../../core/script/command.ts";
import type { PlayerView } from "../../core/session/player.ts";
import { didYouMean } from "../../core/suggest.ts";
import type { SessionDriver } from "../driver/driver.ts";

/** Who gives a command, and which files they may name. */
export interface Actor {
  readonly player: string;
  /** Finds the path on disk for a name. A viewer's console may not name files, so it lacks this. */
  fileNamed?(name: string): Promise<string | undefined>;
}

/** Performs a command that takes no time. Returns false for any other command. */
export async function perform(
  driver: SessionDriver,
  command: Command,
  actor: Actor,
): Promise<boolean> {
  const { session } = driver;
  switch (command.kind) {
    case "map": {
      const file = await actor.fileNamed?.(command.name);
      await driver.startMap(command.name, { file, ending: command.ending });
      break;
    }
    case "playmovie": {
      const file = await actor.fileNamed?.(command.name);
      session.playMovie({
        path: file ? command.name : driver.game.movieNaming.pathOf(command.name),
        file,
      });
      break;
    }
    case "prepare":
      command.prepare(session);
      break;
    case "send":
      playerOf(driver, actor);
      for (const message of command.messages) driver.send(actor.player, message);
      break;
    case "point": {
      const { target } = command;
      const point = typeof target === "string"
        ? pointAt(driver, playerOf(driver, actor), target)
        : target;
      driver.send(actor.player, { kind: "move", ...point });
      if (command.click) {
        driver.send(actor.player, { kind: "press" });
        driver.send(actor.player, { kind: "release" });
      }
      break;
    }
    default:
      return false;
  }
  await driver.settled();
  return true;
}

export function playerOf(driver: SessionDriver, { player: name }: Actor): PlayerView {
  const player = driver.session.player(name);
  if (player) return player;
  throw new InputError(`"${name}" has left the room`, { cure: "Select another with: player NAME" });
}

/** The middle of the item with this label, scrolled into view. */
function pointAt(driver: SessionDriver, { name, menu, seat }: PlayerView, label: string): Point {
  const behindMovie = seat === "playing" && driver.movie !== undefined;
  if (!menu || behindMovie) {
    throw new InputError(
      `Cannot find "${label}": ${behindMovie ? "a movie plays" : "no menu is open"}`,
      {
        cure: behindMovie ? "First: wait movie-end" : "First: key Escape, or: wait question",
      },
    );
  }
  const fold = (text: string) => text.normalize().trim().toLowerCase();
  const find = () => menu.items().find((item) => fold(item.label) === fold(label));
  const found = find();
  if (!found) {
    const labels = [...new Set(menu.items().map((item) => item.label).filter(Boolean))];

    const listed = labels.map((each) => `"${each}"`).join(", ");
    throw new InputError(`The ${menu.screen} screen has no "${label}"\n  it has: ${listed}`, {
      cure: didYouMean(label, labels),
    });
  }
  driver.send(name, { kind: "reveal", label: found.label });
  const { x, y, width, height } = find()!;
  return { x: x + (width >> 1), y: y + (height >> 1) };
}
