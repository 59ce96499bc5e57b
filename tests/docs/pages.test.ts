import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { remadePages } from "../../tools/make_docs.ts";
import { projectRoot } from "../support/cli.ts";
import { systemTest } from "../support/needs.ts";
import { pageNames, readPage } from "./pages.ts";

systemTest("the parts of the manual that are made from the code are current", [], async () => {
  const unformatted = (text: string) => text.replace(/[\s-]+/g, "");
  for (const { path, before, after } of await remadePages()) {
    assert(unformatted(before) === unformatted(after), `${path} is out of date: ./run docs`);
  }
});

systemTest("every link and source file that the manual names is there", [], () => {
  const anchorOf = (heading: string) =>
    heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");
  for (const page of pageNames()) {
    const text = readPage(page);
    for (const [link, file, anchor] of text.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert(existsSync(join(projectRoot, target)), `${page}: ${link}`);
      const headings = anchor ? readPage(target).match(/(?<=^#+ ).*/gm)! : [""];
      assert(headings.map(anchorOf).includes(anchor), `${page}: ${link}`);
    }
    for (const [, path] of text.matchAll(/`((?:cli|core|render|server|tests)\/[\w/.]*)`/g)) {
      assert(existsSync(join(projectRoot, path)), `${page}: ${path}`);
    }
  }
});
