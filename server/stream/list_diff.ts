// Encodes a draw list as changes to the previous one. A cursor runs down the old list. Each step is
// a number with a bit for each field of the row that differs, followed by the differences. So a
// sprite that has moved a little takes three bytes. A zero is followed by a jump of the cursor and
// a count of rows that are the same.
import type { PbfReader, PbfWriter } from "pbf";
import { type DrawList, MAX_ROWS, ROW_LENGTH } from "./draw_list.ts";

/** A move this small takes one byte for each axis. */
const NEAR_PX = 64;

/**
 * Offsets from the cursor at which to look for a row, in case earlier rows were added or removed.
 */
const JUMPS = [0, 1, -1, 2, -2, 3, -3, 4, -4];

export function sameList(one: DrawList, other: DrawList): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

export function writeChanges(writer: PbfWriter, before: DrawList, after: DrawList): void {
  writer.writeVarint(after.length / ROW_LENGTH);
  let cursor = 0;
  for (let at = 0; at < after.length;) {
    const jump = jumpFor(before, cursor, after, at);
    cursor += jump * ROW_LENGTH;
    let same = 0;
    while (at < after.length && differences(before, cursor, after, at) === 0) {
      same++;
      at += ROW_LENGTH;
      cursor += ROW_LENGTH;
    }
    if (jump !== 0 || same > 0) {
      writer.writeVarint(0);
      writer.writeSVarint(jump);
      writer.writeVarint(same);
    }
    if (same > 0) continue;
    writer.writeVarint(differences(before, cursor, after, at));
    for (let field = 0; field < ROW_LENGTH; field++) {
      const change = after[at++] - fieldAt(before, cursor++) | 0;
      if (change !== 0) writer.writeSVarint(change);
    }
  }
}

export function readChanges(reader: PbfReader, before: DrawList): DrawList {
  const rows = reader.readVarint();
  if (rows > MAX_ROWS) throw new RangeError(`A list of ${rows} rows is too long`);
  const after = new Int32Array(rows * ROW_LENGTH);
  let cursor = 0;
  for (let at = 0; at < after.length;) {
    const changed = reader.readVarint();
    if (changed === 0) cursor += reader.readSVarint() * ROW_LENGTH;
    const end = at + ROW_LENGTH * (changed === 0 ? reader.readVarint() : 1);
    if (end > after.length) throw new RangeError("A run of rows passes the end of the list");
    for (let field = 0; at < end; field++) {
      after[at++] = fieldAt(before, cursor++) + (changed >> field & 1 ? reader.readSVarint() : 0);
    }
  }
  return after;
}

/** The old list is taken to have zeros beyond its ends. */
function fieldAt(list: DrawList, at: number): number {
  return at >= 0 && at < list.length ? list[at] : 0;
}

function differences(before: DrawList, cursor: number, after: DrawList, at: number): number {
  let bits = 0;
  for (let field = 0; field < ROW_LENGTH; field++) {
    if (after[at + field] !== fieldAt(before, cursor + field)) bits |= 1 << field;
  }
  return bits;
}

function jumpFor(before: DrawList, cursor: number, after: DrawList, at: number): number {
  for (const jump of JUMPS) {
    if (isNear(before, cursor + jump * ROW_LENGTH, after, at)) return jump;
  }
  // After a longer change, the two lists often have the same last rows.
  const fromEnd = before.length - (after.length - at);
  return isNear(before, fromEnd, after, at) ? (fromEnd - cursor) / ROW_LENGTH : 0;
}

function isNear(before: DrawList, cursor: number, after: DrawList, at: number): boolean {
  return cursor >= 0 && cursor < before.length && before[cursor] === after[at] &&
    Math.abs(before[cursor + 1] - after[at + 1]) < NEAR_PX &&
    Math.abs(before[cursor + 2] - after[at + 2]) < NEAR_PX;
}
