import type { Placement } from "../frame/frame.ts";
import { Layout } from "../ui/layout.ts";
import type { MenuOwner } from "../ui/menu.ts";
import { notice } from "../ui/panels.ts";
import { say } from "../ui/words.ts";

const NOTICES = { waiting: "Waiting" } as const;

/** A box of words with nothing to press, as for a player who skipped a movie that others watch. */
export function drawNotice(owner: MenuOwner, kind: keyof typeof NOTICES): Placement[] {
  return notice(new Layout(owner), say(owner, NOTICES[kind]));
}
