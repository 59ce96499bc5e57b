import { FfmpegProcess } from "./process.ts";

let names: Promise<ReadonlySet<string>> | undefined;

/** The names of the encoders that this FFmpeg was built with. It is asked only once. */
export function encoderNames(): Promise<ReadonlySet<string>> {
  return names ??= listEncoders().catch((error) => {
    names = undefined;
    throw error;
  });
}

async function listEncoders(): Promise<ReadonlySet<string>> {
  await using ffmpeg = new FfmpegProcess({ args: ["-encoders"], file: "ffmpeg" });
  const rows = (await ffmpeg.text()).matchAll(/^ [VA]\S{5} (\S+)/gm);
  return new Set(rows.map(([, name]) => name));
}
