// Makes demo/data/Movies/HumanEd.mpq, the demo's stand-in movie: deno run -A tools/make_demo_movie.ts
import { fileURLToPath } from "node:url";
import { CHANNELS, SAMPLE_RATE } from "../core/audio/pcm.ts";
import { type Note, synthesise } from "../core/audio/synth.ts";
import { clamp } from "../core/frame/geometry.ts";
import { seededRandom } from "../core/random.ts";
import { PAINTERS, SKIES } from "../demo/art.ts";
import { type Context, disc, glow, withColors } from "../demo/brush.ts";
import { pitch } from "../demo/sounds.ts";
import { cssFont } from "../render/fonts.ts";
import { loadSkia, newCanvas } from "../render/skia.ts";
import { writeVideo } from "../server/ffmpeg/video_writer.ts";

const SIZE = { width: 640, height: 360 };
const FRAME_RATE = 24;
const SECONDS = 12;
const SUN = { x: 390, y: 216 };
/** When each ship passes the camera, and where. All of them fly into the sun. */
const SHIPS = [
  { atSeconds: 3.5, x: 820, y: 40, bank: -0.5 },
  { atSeconds: 3, x: -160, y: 330, bank: 0.45 },
  { atSeconds: 2.2, x: 40, y: -10, bank: 0.25 },
];

const skia = await loadSkia();

/** Eases from 0 at one time to 1 at another. */
function ramp(seconds: number, from: number, to: number): number {
  const share = clamp((seconds - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Draws one of the game's own sprites about a point. */
function drawSprite(
  context: Context,
  name: string,
  x: number,
  y: number,
  side: number,
  args: unknown,
) {
  context.save();
  context.translate(x - side / 2, y - side / 2);
  PAINTERS[name](context, { width: side, height: side, args });
  context.restore();
}

function drawSky(context: Context, seconds: number): void {
  const random = seededRandom(2);
  context.fillStyle = "#040711";
  context.fillRect(0, 0, SIZE.width, SIZE.height);
  drawSprite(context, "nebula", 170 - 2 * seconds, 130 - seconds, 620, "dawn");
  for (let star = 0; star < 220; star++) {
    const near = random() ** 3;
    const [x, y] = [700 * random() - 2 * seconds, 330 * random() - seconds];
    drawSprite(context, "star", x, y, 6, { tint: "#dfeaff", near });
  }
}

function drawSunrise(context: Context, seconds: number): void {
  const { air, bands } = SKIES.dawn;
  const risen = ramp(seconds, 0.5, 9);
  const radius = 620;
  const centre = { x: 320, y: radius + 206 + 34 * risen };
  const around = (inner: number, outer: number, ...colors: string[]) => {
    const { x, y } = centre;
    const gradient = context.createRadialGradient(x, y, radius + inner, x, y, radius + outer);
    disc(context, x, y, radius + outer, withColors(gradient, ...colors));
  };
  glow(context, SUN.x, SUN.y, 120 + 190 * risen, "#ffb066aa", "#ff6a3a38", "#7a3fd114");
  around(0, 26, `${air}aa`, `${air}22`, `${air}00`);
  disc(context, SUN.x, SUN.y, 9, "#ffffff");
  around(-150, 0, "#02040b", "#030816", "#06122c", "#0b2450", bands[3]);
  around(-5, 2, `${air}00`, air, `${air}00`);

  context.save();
  context.globalCompositeOperation = "lighter";
  context.globalAlpha = 0.25 + 0.75 * ramp(seconds, 1, 5);
  glow(context, SUN.x, SUN.y, 30 + 60 * risen, "#ffffff", "#ffc27a70", "#ff8a3a20");
  context.translate(SUN.x, SUN.y);
  context.scale(1, 0.016);
  glow(context, 0, 0, 140 + 280 * risen, "#ffffff", "#8fc4ff90", "#4a7dff40");
  context.restore();
}

function drawShips(context: Context, seconds: number): void {
  for (const { atSeconds, x, y, bank } of SHIPS) {
    const flown = seconds - atSeconds;
    if (flown < -0.5) continue;
    const scale = 1 / (1 + 1.6 * flown + 0.12 * flown ** 3);
    const args = { bank: bank * Math.cos(0.9 * flown), burning: flown > 2 };
    const at = { x: SUN.x + (x - SUN.x) * scale, y: SUN.y + (y - SUN.y) * scale };
    drawSprite(context, "fighter", at.x, at.y, 330 * scale, args);
  }
}

function drawTitles(context: Context, seconds: number): void {
  const write = (text: string, y: number, sizePx: number, color: string, fromSeconds: number) => {
    context.globalAlpha = ramp(seconds, fromSeconds, fromSeconds + 1);
    context.font = cssFont(skia, { family: "Menu", sizePx });
    context.letterSpacing = `${sizePx / 5}px`;
    context.fillStyle = color;
    context.fillText(text, SIZE.width / 2, y);
  };
  context.textAlign = "center";
  write("INTERMISSION", 104, 56, "#ffffff", 6.8);
  write("An original stand-in for HumanEd", 134, 19, "#ffb066", 7.4);
}

function picture(seconds: number): Uint8Array {
  using canvas = newCanvas(skia, SIZE);
  const context = canvas.getContext("2d");
  for (const draw of [drawSky, drawSunrise, drawShips, drawTitles]) draw(context, seconds);
  // It opens at half light, so that even its first frame shows something.
  context.globalAlpha = 0.5 * (1 - ramp(seconds, 0, 1)) + ramp(seconds, SECONDS - 0.8, SECONDS);
  context.fillStyle = "#000000";
  context.fillRect(0, 0, SIZE.width, SIZE.height);
  return canvas.toBufferSync("raw");
}

function soundtrack(): Int16Array {
  const chord = (atMs: number, attackMs: number, durationMs: number, tones: number[]) =>
    tones.map((tone, index): Note => {
      const pan = index % 2 ? 0.4 : -0.4;
      return { wave: "triangle", hz: pitch(tone), atMs, attackMs, durationMs, gain: 0.12, pan };
    });
  return synthesise([
    ...chord(0, 500, 5000, [-12, 0, 7, 15]),
    ...chord(2200, 1200, 4600, [-16, -4, 3, 12]),
    ...chord(4400, 1200, 3800, [-14, -2, 5, 14]),
    ...chord(6600, 500, 5400, [-21, -9, 3, 7, 10, 15]),
    ...[15, 19, 22, 27].flatMap((tone, index) => chord(7000 + 220 * index, 4, 2600, [tone])),
    ...SHIPS.map(({ atSeconds, x }): Note => ({
      wave: "noise",
      hz: 5000,
      toHz: 300,
      atMs: 1000 * atSeconds - 400,
      attackMs: 500,
      durationMs: 2600,
      gain: 0.13,
      pan: x < SUN.x ? -0.7 : 0.7,
    })),
  ]);
}

const path = fileURLToPath(new URL("../demo/data/Movies/HumanEd.mpq", import.meta.url));
const sound = soundtrack();
const samplesBefore = (frame: number) => CHANNELS * Math.round(frame * SAMPLE_RATE / FRAME_RATE);
const options = { size: SIZE, frameRate: FRAME_RATE, sound: true, videoKbps: 520 };
await writeVideo(path, options, async (writer) => {
  for (let frame = 0; frame < SECONDS * FRAME_RATE; frame++) {
    await writer.picture(picture(frame / FRAME_RATE));
    await writer.sound(sound.subarray(samplesBefore(frame), samplesBefore(frame + 1)));
  }
});
