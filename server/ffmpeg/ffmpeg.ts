import { delimiter, join } from "node:path";
import { statOf } from "../files/disk.ts";

/** The two programs that we run. */
export type Program = "ffmpeg" | "ffprobe";

const INSTALL_COMMANDS: Partial<Record<typeof Deno.build.os, string>> = {
  windows: "winget install ffmpeg",
  darwin: "brew install ffmpeg",
};

/** What to tell someone who has no FFmpeg. */
export const FFMPEG_CURE = `Install FFmpeg (for example: ${
  INSTALL_COMMANDS[Deno.build.os] ?? "sudo apt install ffmpeg"
}), so that ffmpeg and ffprobe are on the PATH`;

/** How to turn playback on, given whether it was turned off on purpose. */
export function playbackCure({ movies }: { movies?: boolean }): string {
  return movies === false ? "Leave out --no-movies" : FFMPEG_CURE;
}

/** Whether movies can be played. It looks along the PATH, since starting ffmpeg takes 60 ms. */
export async function hasFfmpeg(): Promise<boolean> {
  return (await Promise.all([isOnPath("ffmpeg"), isOnPath("ffprobe")])).every(Boolean);
}

async function isOnPath(program: Program): Promise<boolean> {
  const file = Deno.build.os === "windows" ? `${program}.exe` : program;
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter).filter(Boolean);
  const found = await Promise.all(folders.map((folder) => statOf(join(folder, file))));
  return found.some((info) => info?.isFile);
}
