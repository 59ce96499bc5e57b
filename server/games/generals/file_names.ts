// The names and extensions of the files of Generals.
import { extensionOf } from "../../../core/paths.ts";

export const MAP_EXTENSIONS = [".map", ".scb"];
export const TABLE_EXTENSIONS = [".str", ".csf"];
/** The string table beside a map. */
export const MAP_TABLE = "map.str";
/** The settings beside a map. The later file overrides the earlier. */
export const MAP_INIS = ["map.ini", "solo.ini"];

export function isMapFile(path: string): boolean {
  return MAP_EXTENSIONS.includes(extensionOf(path));
}

export function isTableFile(path: string): boolean {
  return TABLE_EXTENSIONS.includes(extensionOf(path));
}
