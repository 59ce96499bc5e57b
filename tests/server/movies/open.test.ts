import assert from "node:assert/strict";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { folderSource, statOf } from "../../../server/files/disk.ts";
import { type FileSource, layered } from "../../../server/files/source.ts";
import { openMovie } from "../../../server/movies/open.ts";
import { MovieDecoder } from "../../../server/movies/decoder.ts";
import { tempFolder } from "../../support/folder.ts";
import { colorAt, plainMovie } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { binkMovie } from "../ffmpeg/bink.ts";
import { assertRefused, counting, made } from "../ffmpeg/reading.ts";
import { archiveOf } from "./archive.ts";

const PATH = "Movies\\HumanEd.mpq";
const MOVIE = binkMovie(new Array(24).fill(128));
const GAME_CAPTIONS = { "UI\\Captions\\humaned.txt": "00:00:00:00\t00:00:01:00\tThe game's" };
const SRT = "1\n00:00:00,000 --> 00:00:01,000\nBeside it\n";

function holds(path: string, text: string): boolean {
  try {
    return Deno.readTextFileSync(path).includes(text);
  } catch {
    return false; // Its owner has just removed it.
  }
}

systemTest("a loose movie is read in place, with the game's captions", ["ffmpeg"], async () => {
  using folder = tempFolder({ "MOVIES/HUMANED.MPQ": MOVIE });
  {
    await using movie = await openMovie(
      PATH,
      layered(folderSource(folder.root), archiveOf(GAME_CAPTIONS)),
    );
    assert.deepEqual([movie.path, movie.cues[0].text], [
      folder.path("MOVIES", "HUMANED.MPQ"),
      "The game's",
    ]);
  }
  assert.deepEqual(folder.list("MOVIES"), ["HUMANED.MPQ"]);
});

systemTest(
  "each opening of an archive's movie has its own temporary file",
  ["ffmpeg"],
  async () => {
    const files = archiveOf({ [PATH]: MOVIE });
    await using second = await openMovie(PATH, files);
    const first = await openMovie(PATH, files);
    assert.deepEqual([first.name, Deno.readFileSync(first.path)], [PATH, MOVIE]);
    await first[Symbol.asyncDispose]();
    assert.deepEqual([await statOf(first.path), (await statOf(second.path))?.size], [
      undefined,
      MOVIE.length,
    ]);
  },
);

systemTest(
  "an opening that fails or is given up leaves no temporary file",
  ["ffmpeg"],
  async () => {
    // Other tests share the temporary folder, so our copies are told by their content.
    const mark = crypto.randomUUID();
    const copies = () =>
      [...Deno.readDirSync(tmpdir())].filter(({ name }) =>
        name.startsWith(".intermission-") && holds(join(tmpdir(), name, "member.tmp"), mark)
      );
    await assertRefused(
      openMovie(PATH, archiveOf({ [PATH]: mark })),
      /^Movies\\HumanEd\.mpq: It is damaged/,
    );

    const giveUp = new AbortController();
    async function* chunks() {
      for (let count = 0;; count++) {
        if (count === 3) giveUp.abort();
        yield new TextEncoder().encode(mark);
      }
    }
    const endless: FileSource = {
      ...archiveOf({}),
      find: (name) => Promise.resolve({ name, size: 1e9, chunks }),
    };
    await assert.rejects(openMovie(PATH, endless, { signal: giveUp.signal }), {
      name: "AbortError",
    });
    assert.deepEqual(copies(), []);
  },
);

systemTest(
  "a movie from a later edition has its sound and captions apart",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder({
      "movies/audio/humaned.ogg": "",
      "movies/captions/humaned.srt": SRT,
    });
    const path = await plainMovie(folder.path("movies", "humaned_1280.avi"), { sound: false });
    await using byName = await openMovie(
      PATH,
      layered(folderSource(folder.root), archiveOf(GAME_CAPTIONS)),
    );
    await using byPath = await openMovie(path, archiveOf({}), { onDisk: true });
    for (const { sound, info, cues } of [byName, byPath]) {
      assert.equal(sound.path, folder.path("movies", "audio", "humaned.ogg"));
      assert.deepEqual([info.hasSound, cues[0].text], [true, "Beside it"]);
    }
  },
);

systemTest(
  "a file does not get the captions of another movie of its name",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder({ "HumanEd.bik": MOVIE });
    const cuesWith = async (members: Record<string, string>) => {
      await using movie = await openMovie(folder.path("HumanEd.bik"), archiveOf(members), {
        onDisk: true,
      });
      return movie.cues.length;
    };
    assert.deepEqual([
      await cuesWith(GAME_CAPTIONS),
      await cuesWith({ ...GAME_CAPTIONS, [PATH]: "" }),
    ], [1, 0]);
  },
);

systemTest(
  "a decoder gives the picture that is due, whichever way time jumps",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder();
    const movie = await made(folder.path("a.mkv"), `${counting(1, 30)} -r 10 -c:v ffv1`);
    await using decoder = new MovieDecoder(movie);
    const numbers = [];
    for (const atMs of [0, 50, 2500, 25_500, 3500, 99_000]) {
      numbers.push(colorAt(await decoder.pictureAt(atMs))[0] / 8);
    }
    assert.deepEqual(numbers, [0, 0, 2, 25, 3, 29]);
    assert.equal((await decoder.pictureAt(99_000, { width: 32, height: 24 })).width, 32);
  },
);
