import assert from "node:assert/strict";
import { openGame } from "../../server/games/open.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest } from "../support/needs.ts";

systemTest("each kind of game folder keeps the profile folder that 0.1.0 gave it", [], async () => {
  const folders = {
    "resource.hog": "warcraft3",
    "Data/Movies/a.bik": "generals",
    "a.txt": "warcraft3",
  };
  for (const [file, profileName] of Object.entries(folders)) {
    using folder = tempFolder({ [file]: "" });
    assert.equal((await openGame({ data: folder.root, movies: false })).profileName, profileName);
  }
});
