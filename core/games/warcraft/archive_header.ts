// The 512 bytes ahead of a map's or a campaign's archive, which hold its name for the game's lists.
import { ByteReader, concatBytes, latin1 } from "../../bytes.ts";
import { checkTexts, type TextEntry } from "../../text/text_file.ts";

const HEADER_BYTES = 512;
const NAME_AT = 8;
/** The name's zero, the flags and the count of players. */
const AFTER_NAME_BYTES = 9;
/** The first format of war3map.w3i to have the game's version ahead of the name. */
const FIRST_FORMAT_WITH_VERSION = 27;

/** Where the name ends, if there is a header. */
function nameEnd(archive: Uint8Array): number | undefined {
  const end = archive.subarray(0, HEADER_BYTES).indexOf(0, NAME_AT);
  return latin1(archive.subarray(0, 4)) === "HM3W" && end >= 0 ? end : undefined;
}

export function headerName(archive: Uint8Array): string | undefined {
  const end = nameEnd(archive);
  return end === undefined ? undefined : new TextDecoder().decode(archive.subarray(NAME_AT, end));
}

/** Gives the header the new text of an entry, in place. What follows the name moves with its end. */
export function renameHeader(archive: Uint8Array, file: string, entry: TextEntry, name: string) {
  const end = nameEnd(archive);
  if (end === undefined) return;
  const written = new TextEncoder().encode(name);
  const room = HEADER_BYTES - NAME_AT - AFTER_NAME_BYTES;
  const problem = `is the name in the header, which holds ${room} bytes`;
  checkTexts(
    file,
    [[entry, name]],
    () => written.length > room ? { problem, cure: "Shorten it" } : undefined,
  );
  const moved = concatBytes([written, archive.subarray(end, HEADER_BYTES)]);
  archive.fill(0, NAME_AT, HEADER_BYTES).set(moved.subarray(0, HEADER_BYTES - NAME_AT), NAME_AT);
}

/** The name in a war3map.w3i or a war3campaign.w3f, which is mostly a `TRIGSTR_` reference. */
export function nameInInfo(bytes: Uint8Array, file: string): string {
  const reader = new ByteReader(bytes, file);
  // After the format: how often it was saved, the editor's version, and perhaps the game's.
  reader.skip(reader.i32() < FIRST_FORMAT_WITH_VERSION ? 8 : 24);
  return new TextDecoder().decode(reader.zeroTerminated());
}
