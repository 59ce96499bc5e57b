import type { Placement } from "../frame/frame.ts";
import { Layout } from "../ui/layout.ts";
import { notice } from "../ui/panels.ts";
import type { MenuOwner } from "./menu.ts";
import { say } from "./words.ts";

const NOTICES = { waiting: "Waiting" } as const;

/** A message box with no buttons, for a player who skipped a movie that others still watch. */
export function drawNotice(owner: MenuOwner, kind: keyof typeof NOTICES): Placement[] {
  return notice(new Layout(owner), say(owner, NOTICES[kind]));
}
