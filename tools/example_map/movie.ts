// The closing movie of Lantern Bay: the lighthouse at night, and the title.
import { CHANNELS, SAMPLE_RATE } from "../../core/audio/pcm.ts";
import { type Note, synthesise } from "../../core/audio/synth.ts";
import { clamp } from "../../core/frame/geometry.ts";
import { seededRandom } from "../../core/random.ts";
import { type Context, disc, glow, polygon, withColors } from "../../demo/brush.ts";
import { pitch } from "../../demo/sounds.ts";
import { cssFont } from "../../render/fonts.ts";
import { loadSkia, newCanvas } from "../../render/skia.ts";
import { writeVideo } from "../../server/ffmpeg/video_writer.ts";

const SIZE = { width: 640, height: 360 };
const FRAME_RATE = 24;
const SECONDS = 6;
const HORIZON = 240;
const LAMP = { x: 520, y: 112 };
const NIGHT = "#070b1a";

function drawSkyAndSea(context: Context, seconds: number): void {
  const { width, height } = SIZE;
  const band = (top: number, bottom: number, ...colors: string[]) => {
    context.fillStyle = withColors(context.createLinearGradient(0, top, 0, bottom), ...colors);
    context.fillRect(0, top, width, bottom - top);
  };
  band(0, HORIZON, "#0a1030", "#1c2a5c", "#57477c", "#e08a64");
  band(HORIZON, height, "#4b4470", "#17224a", "#0a1028");
  const random = seededRandom(3);
  for (let star = 0; star < 70; star++) {
    disc(context, width * random(), 150 * random(), 0.4 + 0.6 * random(), "#dfe6ffb0");
  }
  for (const [x, y, size] of [[70, 286, 1.2], [170, 268, 0.9], [250, 256, 0.6]]) {
    context.save();
    context.translate(x + 7 * size * seconds, y + Math.sin(2 * seconds + x));
    context.scale(size, size);
    polygon(context, [-22, -5, 24, -6, 16, 3, -17, 3], NIGHT);
    polygon(context, [0, -46, 0, -8, 20, -8], "#d8b49a");
    polygon(context, [-3, -38, -3, -8, -17, -8], "#8d7c94");
    context.restore();
  }
}

function drawLighthouse(context: Context, seconds: number): void {
  const { x, y } = LAMP;
  const reach = -620 * Math.cos(0.45 * (seconds - 2.2));
  const beam = withColors(
    context.createLinearGradient(x, 0, x + reach, 0),
    "#ffe2a0b0",
    "#ffe2a000",
  );
  polygon(context, [x, y, x + reach, y - 45, x + reach, y + 70], beam);
  polygon(context, [420, 290, 446, 250, 452, 222, 474, 204, 570, 198, 640, 206, 640, 300], NIGHT);
  polygon(context, [x - 16, 206, x - 10, y + 8, x + 10, y + 8, x + 16, 206], NIGHT);
  polygon(context, [x - 14, y - 8, x, y - 24, x + 14, y - 8], NIGHT);
  glow(context, x, y, 46, "#ffffff", "#ffd27a70", "#ff9a3a18");
}

function score(): Int16Array {
  const note = (atMs: number, tone: number, durationMs: number): Note => (
    { wave: "triangle", hz: pitch(tone), atMs, attackMs: 30, durationMs, gain: 0.14 }
  );
  return synthesise([
    ...[-12, -5, 4, 7, 11, 14, 12].map((tone, index) => note(380 * index, tone, 2400)),
    ...[-12, 0, 7, 16].map((tone) => note(3000, tone, 3000)),
  ]);
}

export async function writeMovie(path: string): Promise<void> {
  const skia = await loadSkia();
  const sound = score();
  const samplesBefore = (frame: number) => CHANNELS * Math.round(frame * SAMPLE_RATE / FRAME_RATE);
  function picture(seconds: number): Uint8Array {
    using canvas = newCanvas(skia, SIZE);
    const context = canvas.getContext("2d");
    drawSkyAndSea(context, seconds);
    drawLighthouse(context, seconds);
    context.globalAlpha = clamp(seconds - 1, 0, 1);
    context.font = cssFont(skia, { family: "Menu", sizePx: 40 });
    context.letterSpacing = "7px";
    context.fillStyle = "#fff4dc";
    context.fillText("LANTERN BAY", 56, 196);
    context.globalAlpha = clamp(Math.max(0.6 - seconds, seconds - SECONDS + 1), 0, 1);
    polygon(context, [0, 0, SIZE.width, 0, SIZE.width, SIZE.height, 0, SIZE.height], "#000000");
    return canvas.toBufferSync("raw");
  }
  const options = { size: SIZE, frameRate: FRAME_RATE, sound: true, videoKbps: 420 };
  await writeVideo(path, options, async (writer) => {
    for (let frame = 0; frame < SECONDS * FRAME_RATE; frame++) {
      await writer.picture(picture(frame / FRAME_RATE));
      await writer.sound(sound.subarray(samplesBefore(frame), samplesBefore(frame + 1)));
    }
  });
}
