// How progress is stored: `{"version": 1, "progress": {"roc.mission.0.1": "true"}}`.
import { InputError } from "../errors.ts";

const VERSION = 1;

export type StoredProgress =
  | { readonly kind: "readable"; readonly values: Map<string, string> }
  | { readonly kind: "damaged"; readonly cause: string };

/** Throws for a file from a later Intermission, which must be left as it is. */
export function parseProgress(text: string, file: string): StoredProgress {
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    return { kind: "damaged", cause: "it is not JSON" };
  }
  const { version, progress } = stored ?? {};
  if (Number.isInteger(version) && version > VERSION) {
    throw new InputError(`It is of version ${version}, and this Intermission knows ${VERSION}`, {
      at: { file },
      cure: "Update Intermission, or give another folder with --profile",
    });
  }
  if (version !== VERSION) return { kind: "damaged", cause: "it has no valid version" };
  const isTable = progress instanceof Object && !Array.isArray(progress) &&
    Object.values(progress).every((value) => typeof value === "string");
  return isTable
    ? { kind: "readable", values: new Map(Object.entries(progress)) }
    : { kind: "damaged", cause: "its progress is not a table of strings" };
}

/** The keys are sorted, so that the keys of one edition stay together. */
export function formatProgress(values: ReadonlyMap<string, string>): string {
  const progress = Object.fromEntries([...values].sort(([a], [b]) => a < b ? -1 : 1));
  return `${JSON.stringify({ version: VERSION, progress }, null, 2)}\n`;
}
