import type { SessionDriver } from "../driver/driver.ts";

/** The screens that can be opened again as they were. */
const SCREENS = ["main", "audio", "video", "controls"] as const;

/** Returns a function that opens the screen that a lone player is on now, newly laid out. */
export function rememberPauseMenu(driver: SessionDriver): (() => void) | undefined {
  const [player, other] = driver.session.seated;
  const screen = SCREENS.find((each) => each === player?.menu?.screen);
  if (other || !screen) return undefined;
  return () => {
    if (!driver.session.paused) driver.send(player.name, { kind: "pause" });
    if (driver.session.paused) driver.send(player.name, { kind: "show", screen });
  };
}
