import type { Placement } from "../frame/frame.ts";
import { Layout } from "./layout.ts";
import type { MenuOwner } from "./menu.ts";
import { notice } from "./scenery.ts";
import { say } from "./words.ts";

const NOTICES = { waiting: "Waiting" } as const;

/** A box of words with nothing to press, as for a player who skipped a movie that others watch. */
export function drawNotice(owner: MenuOwner, kind: keyof typeof NOTICES): Placement[] {
  return notice(new Layout(owner), say(owner, NOTICES[kind]));
}
