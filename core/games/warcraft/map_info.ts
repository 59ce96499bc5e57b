// war3map.w3i. The script's `config` repeats all that we need of it, except the editor's version.
import { ByteReader } from "../../bytes.ts";

/** Earlier formats, from the game's beta, do not name their editor. */
const FIRST_FORMAT_WITH_EDITOR = 18;
/** The editor of patch 1.29. */
const FIRST_EDITOR_WITH_24_PLAYERS = 6060;

/** How many players a map can have. The four neutral players are numbered after them. */
export function parsePlayerSlots(bytes: Uint8Array, file: string): 12 | 24 {
  const reader = new ByteReader(bytes, file);
  if (reader.i32() < FIRST_FORMAT_WITH_EDITOR) return 12;
  reader.skip(4); // How often the map was saved.
  return reader.i32() < FIRST_EDITOR_WITH_24_PLAYERS ? 12 : 24;
}
