import { SAMPLES_PER_TICK } from "../../core/audio/pcm.ts";
import { movieFrame } from "../../core/cinematic/draw_movie.ts";
import type { Frame } from "../../core/frame/frame.ts";
import type { Size } from "../../core/frame/geometry.ts";
import type { Statement } from "../../core/script/parse.ts";
import { TICKS_PER_SECOND, ticksToMs } from "../../core/time.ts";
import type { Picture } from "../../render/renderer.ts";
import { type VideoWriter, writeVideo } from "../ffmpeg/video_writer.ts";
import type { Runner } from "./runner.ts";

const SILENCE = new Int16Array(SAMPLES_PER_TICK);

/** Runs a script, and writes what the selected player sees and hears to a video. */
export async function recordVideo(
  runner: Runner,
  path: string,
  options: { fps?: number; onProgress?(doneMs: number, totalMs: number): void },
): Promise<void> {
  const { driver, statements } = runner;
  const size = firstSize(statements) ?? runner.watched.size;
  const frameRate = options.fps ?? TICKS_PER_SECOND;
  const waitsMs = statements.reduce(
    (sum, { command }) => sum + ("ms" in command ? command.ms : 0),
    0,
  );
  await writeVideo(path, { size, frameRate, sound: true }, async (writer) => {
    const recorder = new VideoRecorder(runner, writer, size, frameRate);
    runner.beforeTick = async () => {
      await recorder.recordTick();
      const { nowMs, movie: playing } = driver.session;
      const movieLeftMs = playing ? playing.durationMs - playing.elapsedMs : 0;
      options.onProgress?.(nowMs, Math.max(waitsMs, nowMs + movieLeftMs));
    };
    await runner.run();
    // A script in which no time passes still has a picture to show.
    if (driver.session.ticks === 0) await recorder.recordTick();
  });
}

/** The last size that a script sets before any time passes. */
function firstSize(statements: readonly Statement[]): Size | undefined {
  let size: Size | undefined;
  for (const { command } of statements) {
    if (["wait", "wait-for", "in-frame"].includes(command.kind)) break;
    const message = command.kind === "send" ? command.messages[0] : undefined;
    if (message?.kind === "resize") size = { width: message.width, height: message.height };
  }
  return size;
}

class VideoRecorder {
  readonly #runner: Runner;
  readonly #writer: VideoWriter;
  readonly #size: Size;
  readonly #pictureMs: number;
  #pictures = 0;
  #last?: { readonly frame: Frame; readonly rgba: Uint8Array };

  constructor(runner: Runner, writer: VideoWriter, size: Size, frameRate: number) {
    this.#runner = runner;
    this.#writer = writer;
    this.#size = size;
    this.#pictureMs = 1000 / frameRate;
  }

  /** Records the tick that is about to run. */
  async recordTick(): Promise<void> {
    const { driver, capture } = this.#runner;
    const { name, mixer } = this.#runner.watched;
    await driver.sound.ready(mixer);
    const samples = driver.sound.mix(mixer) ?? SILENCE;
    await this.#writer.sound(samples);
    const intoTickMs = () => this.#pictures * this.#pictureMs - ticksToMs(driver.session.ticks);
    for (; intoTickMs() < ticksToMs(1) - 1e-6; this.#pictures++) {
      const { frame, picture } = await capture.frameFor(name, intoTickMs());
      if (this.#last?.frame !== frame || frame.backdrop.kind === "movie") {
        this.#last = { frame, rgba: this.#render(frame, picture) };
      }
      await this.#writer.picture(this.#last.rgba);
    }
  }

  /** A video has one size, so a display of another is fitted into it. */
  #render(frame: Frame, picture?: Picture): Uint8Array {
    const { renderer } = this.#runner.driver;
    const { width, height } = frame.size;
    const rgba = renderer.rgba(frame, picture);
    return renderer.rgba(movieFrame(width / height, this.#size), { width, height, rgba });
  }
}
