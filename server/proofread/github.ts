import { relative, resolve } from "node:path";
import { annotations } from "../../core/proofread/annotations.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import { statOf } from "../files/disk.ts";

/** The annotations of these findings. GitHub wants each path from the root of the repository. */
export async function annotate(findings: readonly Finding[]): Promise<string[]> {
  const root = resolve(Deno.env.get("GITHUB_WORKSPACE") ?? ".");
  const fromRoot = (path: string) => relative(root, resolve(path)).replaceAll("\\", "/");
  const archives = new Map<string, string>();
  for (const file of new Set(findings.map(({ file }) => file))) {
    const archive = await archiveOf(file);
    if (archive) archives.set(fromRoot(file), fromRoot(archive));
  }
  return annotations(
    findings.map((finding) => ({ ...finding, file: fromRoot(finding.file) })),
    ({ file, line }) => archives.has(file) ? { file: archives.get(file)! } : { file, line },
  );
}

/** The file on disk that holds this one. A member's name starts with its archive's path. */
async function archiveOf(name: string): Promise<string | undefined> {
  if (await statOf(name)) return undefined;
  for (const { index } of name.matchAll(/(?<=\.\w+)\W/g)) {
    if ((await statOf(name.slice(0, index)))?.isFile) return name.slice(0, index);
  }
}
