import { join } from "node:path";
import { projectRoot } from "../support/cli.ts";

/** A fenced block. One with a title is a file of that name, which the page's commands use. */
export interface Block {
  readonly language: string;
  readonly title?: string;
  readonly text: string;
  /** Whether it is a copy of one of the project's files. */
  readonly copied: boolean;
}

export function pageNames(): string[] {
  const manual = [...Deno.readDirSync(join(projectRoot, "docs"))].map(({ name }) => `docs/${name}`);
  return ["README.md", ...manual.filter((name) => name.endsWith(".md")).sort()];
}

export function readPage(name: string): string {
  return Deno.readTextFileSync(join(projectRoot, name));
}

export function blocksOf(page: string): Block[] {
  const fence = /(-->\s*)?^ *```(\w*)(?: title="(.*)")?\n([^]*?)^ *```$/gm;
  return Array.from(readPage(page).matchAll(fence), ([, marker, language, title, text]) => (
    { language, title, text, copied: marker !== undefined }
  ));
}
