import assert from "node:assert/strict";
import { concatBytes } from "../../core/bytes.ts";
import { tempFolder } from "./folder.ts";

export type Members = Record<string, string | Uint8Array>;

/** An archive from a real writer, StormLib's smpq, in the format that the game reads. */
export async function mpqOf(members: Members, ...options: string[]): Promise<Uint8Array> {
  using folder = tempFolder(members);
  await smpq(folder.root, ["--create", "-M", "1", ...options, "out.mpq", ...Object.keys(members)]);
  return Deno.readFileSync(folder.path("out.mpq"));
}

export async function smpq(cwd: string, args: string[]): Promise<void> {
  const { success, stderr } = await new Deno.Command("smpq", { args, cwd }).output();
  assert(success, new TextDecoder().decode(stderr));
}

/** A map as the World Editor saves it: a 512-byte `HM3W` header, and then the archive. */
export async function mapOf(members: Members): Promise<Uint8Array> {
  const header = new Uint8Array(512);
  header.set(new TextEncoder().encode("HM3W"));
  return concat(header, await mpqOf(members));
}

export function concat(...parts: Uint8Array[]): Uint8Array {
  return concatBytes(parts);
}

/** A `war3campaign.w3f` in which each map has a button. */
export function campaignInfoOf(
  name: string,
  buttons: [visible: number, chapter: string, title: string, map: string][],
  format = 1,
): Uint8Array {
  const fields = [
    [format, 7, 6060, name, "Normal", "An author", "A description", 0, -1, "", "", -1, ""],
    Array(format === 1 ? 6 : 7).fill(0),
    [buttons.length, ...buttons.flat()],
    [buttons.length, ...buttons.flatMap((button) => ["", button[3]])],
  ];
  return concat(
    ...fields.flat().map((field) =>
      typeof field === "string"
        ? new TextEncoder().encode(`${field}\0`)
        : new Uint8Array(Int32Array.of(field).buffer)
    ),
  );
}
