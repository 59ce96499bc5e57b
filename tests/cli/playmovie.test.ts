import assert from "node:assert/strict";
import { basename } from "node:path";
import { readPictures } from "../../server/ffmpeg/pictures.ts";
import { binkMovie } from "../server/ffmpeg/bink.ts";
import {
  assertNear,
  counting,
  drain,
  listenTo,
  probed,
  processesNaming,
  until,
} from "../server/ffmpeg/reading.ts";
import { projectRoot, runCli, spawnCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import {
  assertColor,
  colorAt,
  ffmpeg,
  flashAndBeepMovie,
  MOVIE_RGB,
  plainMovie,
} from "../support/media.ts";
import { systemTest } from "../support/needs.ts";

type Folder = ReturnType<typeof tempFolder>;

const playmovie = (folder: Folder, ...args: string[]) =>
  runCli(["playmovie", ...args], { cwd: folder.root });

async function pngAt(path: string) {
  const header = new DataView(Deno.readFileSync(path).buffer);
  const rgba = await ffmpeg("-i", path, "-pix_fmt", "rgba", "-f", "rawvideo", "-");
  return { width: header.getUint32(16), height: header.getUint32(20), rgba };
}

const hasWhite = ({ rgba }: { rgba: Uint8Array }) =>
  rgba.some((level, at) => at % 4 === 0 && level > 200);

systemTest("a still is letterboxed, with captions unless they are off", ["ffmpeg"], async () => {
  using folder = tempFolder({
    "game/UI/Captions/Intro.txt": "00:00:00:12\t00:00:01:00\tHold the gate.",
  });
  await plainMovie(folder.path("game", "Movies", "Intro.mpq"));
  const still = ["intro", "--data", "game", "--at", "0:00.5", "--size", "400x400", "--out"];
  const { code, stdout } = await playmovie(folder, ...still, "on.png");
  assert.deepEqual([code, stdout], [0, `Wrote ${folder.path("on.png")}: 400x400\n`]);
  await playmovie(folder, ...still, "off.png", "--captions", "off");

  const [on, off] = [await pngAt(folder.path("on.png")), await pngAt(folder.path("off.png"))];
  assertColor(colorAt(on, { x: 0, y: 87 }), MOVIE_RGB);
  assertColor(colorAt(on, { x: 0, y: 86 }), 0x000000, 0);
  assert.deepEqual([hasWhite(on), hasWhite(off)], [true, false]);
});

systemTest("a video starts at --at, with a separate sound file in step", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const whole = await flashAndBeepMovie(folder.path("whole.mp4"), { format: "h264" });
  await ffmpeg(
    "-i",
    whole,
    "-an",
    "-t",
    "2",
    folder.path("My film.avi"),
    folder.path("My film.flac"),
  );
  assert.equal((await playmovie(folder, "My film.avi", "--at", "1.25", "--out", "a.mp4")).code, 0);

  const movie = await probed(folder.path("a.mp4"));
  assert.deepEqual([movie.info.width, movie.info.frameRate, movie.info.durationMs], [320, 24, 750]);
  assert.equal((await drain(readPictures(movie))).find(hasWhite)?.atMs, 250);
  assertNear((await listenTo(movie.path)).onsetMs, 250, 10);
});

systemTest("a path with no extension gets frames, with square pixels", ["ffmpeg"], async () => {
  using folder = tempFolder();
  await ffmpeg(`${counting(10, 3)} -vf setsar=2 -c:v ffv1`, folder.path("a.mkv"));
  await playmovie(folder, "a.mkv", "--out", "frames");
  assert.deepEqual(folder.list("frames"), [
    "frame-000000.png",
    "frame-000001.png",
    "frame-000002.png",
  ]);
  const last = await pngAt(folder.path("frames", "frame-000002.png"));
  assert.deepEqual([last.width, last.height, colorAt(last)], [128, 48, [16, 16, 16]]);
});

systemTest("a game's movies are listed, and written past a bad one", ["ffmpeg"], async () => {
  using folder = tempFolder({
    "game/Movies/Bad.avi": "Words.",
    "game/Movies/Good.bik": binkMovie([9, 99]),
  });
  const { stdout } = await playmovie(folder, "--list", "--data", "game");
  assert.match(stdout, /^Bad .*Bad\.avi {2}\(It is damaged.*\nGood +0:00 +64x32 .*Good\.bik\n$/);

  const { code, stderr } = await playmovie(folder, "--all", "--data", "game", "--out", "out");
  assert.match(stderr, /Bad\.avi: It is damaged.*1 of 2 movies could not be written/s);
  assert.deepEqual([code, folder.list("out")], [1, ["Good.mp4"]]);
});

systemTest("--all gives movies of one name a file each, in order of name", ["ffmpeg"], async () => {
  const names = ["IMG_1920.MOV", "Intro.mkv", "Intro.mp4", "Part.2.bik"];
  using folder = tempFolder(
    Object.fromEntries(names.map((name) => [`game/Movies/${name}`, binkMovie([99])])),
  );
  const { stdout } = await playmovie(
    folder,
    ..."--all --format mkv --data game --out out".split(" "),
  );
  const written = ["IMG_1920.mkv", "Intro.mkv", "Intro.mkv.mkv", "Part.2.mkv"];
  assert.deepEqual([folder.list("out"), stdout.match(/[\w.]+\.mkv(?=:)/g)], [written, written]);
  assert.equal((await probed(folder.path("out", "Intro.mkv"))).info.track.codec, "h264");
});

systemTest("an export says its true size, and where its captions went", ["ffmpeg"], async () => {
  using folder = tempFolder({
    "a.bik": binkMovie([99]),
    "a.srt": "1\n00:00:00,000 --> 00:00:01,000\nHello\n",
  });
  const { stdout } = await playmovie(folder, "a.bik", "--size", "333x201", "--out", "a.mp4");
  assert.match(stdout, /334x202 .*, with a subtitle track\n$/);
  assert.equal((await probed(folder.path("a.mp4"))).info.width, 334);
});

systemTest("what cannot be done is refused, and nothing is written", ["ffmpeg"], async () => {
  const movie = binkMovie([128]);
  using folder = tempFolder({ "a.avi": movie, "game/Movies/Intro.bik": movie });
  const refusals: [string, number, RegExp][] = [
    ["a.avi --out ./a.avi", 1, /this run.s inputs/],
    ["Intro --data game --out game/new/a.mp4", 1, /never written to/],
    ["Intra --data game", 1, /Movies\\Intra\.mpq: .*Intra\.bik.*Did you mean "Intro"/s],
    ["a.avi --at 5 --out a.png", 1, /nothing at 5 s/],
    ["a.avi --out a.jpg", 1, /cannot be written as \.jpg/],
    ["a.avi --at soon", 2, /Give a time/],
    ["--all", 2, /give --out/],
    ["--all --out all.mkv", 2, /--out FOLDER --format mkv/],
    ["a.avi --format mkv --out a", 2, /--out NAME\.mkv/],
    ["Intro --data game/Movies", 1, /the folder that has Movies inside it/],
  ];
  await Promise.all(refusals.map(async ([args, expected, reason]) => {
    const { code, stderr } = await playmovie(folder, ...args.split(" "));
    assert.match(stderr, reason);
    assert.equal(code, expected, args);
  }));
  assert.deepEqual([folder.list(), folder.list("game")], [["a.avi", "game"], ["Movies"]]);
  assert.deepEqual(Deno.readFileSync(folder.path("a.avi")), movie);
});

systemTest("without FFmpeg, playmovie says how to enable it, and still lists", [], async () => {
  using folder = tempFolder();
  const options = { env: { PATH: folder.root } };
  const { code, stderr } = await runCli(["playmovie", "HumanEd"], options);
  assert.match(stderr, /playback is disabled\n.*Install FFmpeg/);
  assert.equal(code, 1);
  assert.match((await runCli(["playmovie", "--list"], options)).stdout, /^HumanEd /);
});

systemTest(
  "an export that is interrupted leaves no process and no file",
  ["ffmpeg", "smpq", "ps"],
  async () => {
    using folder = tempFolder({
      "pack/Movies/Long.bik": binkMovie(new Array(2000).fill(99)),
      "game/war3.exe": "",
    });
    const args = ["-c", "-M", "1", folder.path("game", "War3.mpq"), "Movies/Long.bik"];
    assert((await new Deno.Command("smpq", { args, cwd: folder.path("pack") }).output()).success);
    for (const name of ["tmp", "out"]) Deno.mkdirSync(folder.path(name));
    const ours = () => processesNaming(basename(folder.root).split(" ").at(-1)!);

    for (const [signal, expected] of [["SIGINT", 130], ["SIGTERM", 143]] as const) {
      const child = spawnCli(
        "playmovie Long --data game --size 1920x1080 --out out/a.mp4".split(" "),
        {
          cwd: folder.root,
          env: { TMPDIR: folder.path("tmp") },
        },
      );
      await until(async () => folder.list("out").length > 0 && (await ours()).length === 1);
      assert.equal(
        folder.list("tmp").filter((name) => name.startsWith(".intermission-")).length,
        1,
      );
      child.kill(signal);
      assert.equal((await child.output()).code, expected);
      await until(async () => (await ours()).length === 0);
      assert.deepEqual([
        folder.list("tmp").filter((name) => name.startsWith(".intermission-")),
        folder.list("out"),
      ], [[], []]);
    }
  },
);

systemTest(
  "a movie that waits for its viewer shows no time left",
  ["ffmpeg", "script"],
  async () => {
    const command = `exec "$RUN" playmovie HumanEd --wait --no-open`;
    const terminal = new Deno.Command("script", {
      args: ["--quiet", "--command", command, "/dev/null"],
      env: { RUN: `${projectRoot}run`, INTERMISSION_INSTALL: "no", SHELL: "/bin/sh" },
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    let screen = "";
    const reading = terminal.stdout.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => void (screen += text) }));
    await until(() => screen.includes("0%"));
    const keys = terminal.stdin.getWriter();
    await keys.write(new TextEncoder().encode("\x1b"));
    await Promise.all([terminal.status, reading]);
    await keys.close();
    assert.doesNotMatch(screen, /left/);
  },
);
