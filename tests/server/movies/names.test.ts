import assert from "node:assert/strict";
import type { Campaign } from "../../../core/campaign/campaign.ts";
import { WARCRAFT_MOVIES } from "../../../server/games/warcraft/movies.ts";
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
  const unlisted = await listMovies(
    { ...hidden, list: () => Promise.resolve([]) },
    WARCRAFT_MOVIES,
    [campaign],
  );
  assert.deepEqual(unlisted.map(({ name }) => name), ["Own", "OrcEd"]);

  const names = ["ORCED.MPQ", "._ORCED.MPQ", "A_640.avi", "A_1280.avi", "A.srt", "B.v2.mp4"];
  const listed = await listMovies(
    withFiles(...names.map((name) => `Movies\\${name}`)),
    WARCRAFT_MOVIES,
  );
  assert.deepEqual(listed.map(({ name }) => name), ["OrcEd", "A", "B.v2.mp4"]);
});

Deno.test("every movie of a folder is listed, under a name that finds it", async () => {
  const names = [
    "IMG_1920.MOV",
    "Trip_1280.mp4",
    "Trip.mp4",
    "Trip_640.avi",
    "Intro.mkv",
    "Intro.mp4",
  ];
  const listed = await listMovies(withFiles(...names.map((name) => `Movies\\${name}`)));
  assert.deepEqual(listed.map(({ name, file }) => `${name} ${file.name}`), [
    "IMG_1920 Movies\\IMG_1920.MOV",
    "Intro Movies\\Intro.mp4",
    "Intro.mkv Movies\\Intro.mkv",
    "Trip Movies\\Trip.mp4",
    "Trip_640.avi Movies\\Trip_640.avi",
    "Trip_1280 Movies\\Trip_1280.mp4",
  ]);
});
