import assert from "node:assert/strict";
import type { Campaign } from "../../../core/campaign/campaign.ts";
import { findMovie, listMovies, missingMovie } from "../../../server/movies/names.ts";
import { archiveOf } from "./archive.ts";

const withFiles = (...paths: string[]) =>
  archiveOf(Object.fromEntries(paths.map((path) => [path, ""])));

Deno.test("a movie is found under its own name first, then with another extension", async () => {
  const files = withFiles(
    "Movies\\A.mpq",
    "Movies\\A.mp4",
    "Movies\\B.webm",
    "Movies\\C_640.avi",
    "Movies\\C_1920.avi",
    "Extra\\D.v2.bik",
  );
  const found = {
    "Movies\\a.mpq": "Movies\\A.mpq",
    "Movies\\A.mp4": "Movies\\A.mp4",
    "Movies\\B.mpq": "Movies\\B.webm",
    "Movies\\C.mpq": "Movies\\C_1920.avi",
    "extra/D.v2": "Extra\\D.v2.bik",
    "Movies\\D.mpq": undefined,
  };
  for (const [path, name] of Object.entries(found)) {
    assert.equal((await findMovie(path, files))?.name, name);
  }
});

Deno.test("a missing movie's error lists what was tried, and a near name", async () => {
  const { message } = await missingMovie("Movies\\HumenEd.mpq", withFiles("Movies\\HumanEd.mpq"));
  assert.match(message, /^Movies\\HumenEd\.mpq: .*HumenEd\.avi, HumenEd\.mp4.*\n.*mean "HumanEd"/);
  assert.match((await missingMovie("Movies\\A.mpq", withFiles())).message, /--data/);
});

Deno.test("movies are listed once each, even from an archive with no listing", async () => {
  const hidden = withFiles("Movies\\OrcEd.mpq", "Movies\\Own.mpq", "Movies\\Unnamed.mpq");
  const campaign = { ending: { header: "", title: "", file: "Own" } } as Campaign;
  const unlisted = await listMovies({ ...hidden, list: () => Promise.resolve([]) }, [campaign]);
  assert.deepEqual(unlisted.map(({ name }) => name), ["Own", "OrcEd"]);

  const names = ["ORCED.MPQ", "._ORCED.MPQ", "A_640.avi", "A_1280.avi", "A.srt", "B.v2.mp4"];
  const listed = await listMovies(withFiles(...names.map((name) => `Movies\\${name}`)));
  assert.deepEqual(listed.map(({ name }) => name), ["OrcEd", "A", "B.v2.mp4"]);
});
