// Builds the files of a CASC storage.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";

/** Listed, but not downloaded. */
export const ABSENT = Symbol("absent");

/** A list is a file of several spans. A tree is a manifest of its own. */
export interface CascTree {
  [path: string]: string | Uint8Array | string[] | { blte: Uint8Array } | typeof ABSENT | CascTree;
}

const md5 = (bytes: Uint8Array | string) => createHash("md5").update(bytes).digest();

function bigEndian(value: number, width = 4): Buffer {
  const bytes = Buffer.alloc(width);
  bytes.writeUIntBE(value, 0, width);
  return bytes;
}

/** Frames of 64 KiB, packed and stored by turns, unless `mode` names them otherwise. */
export function blteOf(content: Uint8Array | string, mode?: string): Buffer {
  const bytes = Buffer.from(content);
  const frames = [], rows = [];
  for (let at = 0; at < bytes.length; at += 65536) {
    const plain = bytes.subarray(at, at + 65536);
    const own = mode ?? (frames.length % 2 || plain.length < 32 ? "N" : "Z");
    const frame = Buffer.concat([Buffer.from(own), own === "Z" ? deflateSync(plain) : plain]);
    frames.push(frame);
    rows.push(bigEndian(frame.length), bigEndian(plain.length), md5(frame));
  }
  const header = [Buffer.from("BLTE"), bigEndian(12 + 24 * frames.length), Buffer.of(15)];
  return Buffer.concat([...header, bigEndian(frames.length, 3), ...rows, ...frames]);
}

export function keyOf(blte: Uint8Array): Buffer {
  return md5(blte.subarray(0, Buffer.from(blte).readUInt32BE(4) || blte.length));
}

type Spans = { key: Buffer; size: number }[];

/** Files in one folder share a node. */
export function manifestOf(files: [path: string, Spans][]): Buffer {
  const keys = Buffer.concat(files.flatMap(([, spans]) => spans.map(({ key }) => key)));
  const width = keys.length > 0xffffff ? 4 : keys.length > 0xffff ? 3 : keys.length > 0xff ? 2 : 1;
  const node = (name: string, value: number) => {
    const parts = name.split("/").map((part) => part && String.fromCharCode(part.length) + part);
    return Buffer.concat([Buffer.from(`${parts.join("\0")}\xff`, "latin1"), bigEndian(value)]);
  };
  const [pathRows, spanRows]: Buffer[][] = [[], []];
  let [spansAt, keyAt] = [0, -16];
  const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
  const folders = Map.groupBy(files, ([path]) => folderOf(path));
  const offsets = new Map(files.map(([path, spans]) => {
    const fields = spans.flatMap((
      { size },
    ) => [bigEndian(0), bigEndian(size), bigEndian(keyAt += 16, width)]);
    spanRows.push(Buffer.concat([Buffer.of(spans.length), ...fields]));
    return [path, (spansAt += spanRows.at(-1)!.length) - spanRows.at(-1)!.length];
  }));
  for (const [folder, inside] of folders) {
    const nodes = Buffer.concat(
      inside.map(([path]) => node(path.slice(folder.length), offsets.get(path)!)),
    );
    pathRows.push(node(folder, 0x80000000 + 4 + nodes.length), nodes);
  }
  const tables = [Buffer.concat(pathRows), Buffer.concat(spanRows), keys];
  let at = 38;
  const places = tables.flatMap((
    { length },
  ) => [bigEndian((at += length) - length), bigEndian(length)]);
  const header = Buffer.from("TVFS\x01\x26\x09\x09\0\0\0\0");
  return Buffer.concat([header, ...places, bigEndian(2, 2), ...tables]);
}

/** The files of an install, by path, for `tempFolder`. */
export function cascOf(
  root: CascTree,
  tags = "Windows US? enUS text?",
): Record<string, Uint8Array> {
  const data: Uint8Array[] = [], rows: Buffer[] = [], manifests: string[] = [];
  let offset = 0;
  function store(blte: Uint8Array, size: number) {
    const key = keyOf(blte);
    const length = bigEndian(30 + blte.length).reverse();
    rows.push(key.subarray(0, 9), bigEndian(offset, 5), length);
    data.push(Buffer.alloc(30), blte);
    offset += 30 + blte.length;
    return { key, size };
  }
  const storePlain = (content: string | Uint8Array) =>
    store(blteOf(content), Buffer.byteLength(content));
  function spansOf(entry: CascTree[string], path: string): Spans {
    if (entry === ABSENT) return [{ key: md5(path), size: 1 }];
    if (typeof entry === "string" || entry instanceof Uint8Array) return [storePlain(entry)];
    if (Array.isArray(entry)) return entry.map(storePlain);
    if (entry.blte instanceof Uint8Array) return [store(entry.blte, 1)];
    const span = storePlain(
      manifestOf(Object.entries(entry).map(([name, it]) => [name, spansOf(it, name)])),
    );
    manifests.push(`${"0".repeat(32)} ${span.key.toString("hex")}`);
    return [span];
  }
  spansOf(root, "");
  const config = [
    `vfs-root = ${manifests.at(-1)}`,
    ...manifests.map((keys, at) => `vfs-${at + 1} = ${keys}`),
  ].join("\n");
  const buildKey = md5(config).toString("hex");
  const index = Buffer.concat([Buffer.alloc(40), ...rows]);
  index.set([16, 0, 0, 0, 0, 0, 0, 0, 7, 0, 0, 0, 4, 5, 9, 30]);
  index.writeUInt32LE(index.length - 40, 32);
  return {
    ".build.info": Buffer.from(
      `Active!DEC:1|Build Key!HEX:16|Tags!STRING:0\n1|${buildKey}|${tags}\n`,
    ),
    [`Data/config/${buildKey.slice(0, 2)}/${buildKey.slice(2, 4)}/${buildKey}`]: Buffer.from(
      config,
    ),
    "Data/data/0000000002.idx": index,
    "Data/data/data.000": Buffer.concat(data),
  };
}
