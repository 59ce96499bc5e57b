// Runs ffprobe, and gives its output with ffprobe's own field names.
import { knownFailure, tooOld } from "./failure.ts";
import { flags, inputArgs, MAX_STREAMS } from "./input.ts";
import { FfmpegProcess } from "./process.ts";

export interface StreamReport {
  readonly index: number;
  readonly codec_type?: string;
  readonly codec_name?: string;
  readonly codec_tag_string?: string;
  readonly codec_tag?: string;
  readonly profile?: string;
  readonly width?: number;
  readonly height?: number;
  readonly pix_fmt?: string;
  readonly field_order?: string;
  readonly color_space?: string;
  readonly color_transfer?: string;
  readonly color_range?: string;
  readonly sample_aspect_ratio?: string;
  readonly avg_frame_rate?: string;
  readonly r_frame_rate?: string;
  readonly start_time?: string;
  readonly duration?: string;
  readonly channels?: number;
  readonly disposition?: { readonly default?: number; readonly attached_pic?: number };
  readonly tags?: { readonly DURATION?: string; readonly language?: string };
  readonly side_data_list?: readonly { readonly rotation?: number }[];
}

export interface PacketReport {
  readonly stream_index: number;
  readonly pts_time?: string;
  readonly flags: string;
}

export interface Report {
  readonly program_version?: { readonly version: string };
  readonly format: {
    readonly format_name?: string;
    readonly start_time?: string;
    readonly duration?: string;
  };
  readonly streams: readonly StreamReport[];
  /** Those of the opening seconds. */
  readonly packets?: readonly PacketReport[];
}

/** A file to ask about. */
export interface ProbeTarget {
  readonly path: string;
  /** What errors call it. */
  readonly name: string;
  readonly signal?: AbortSignal;
}

/** Ten seconds or so: enough to see how far apart keyframes are. */
const OPENING_PACKETS = 800;

/** All of each stream is asked for, because the name of its rotation's section varies by version. */
const ENTRIES =
  "program_version=version:format=format_name,start_time,duration:stream:packet=stream_index,pts_time,flags";

function startProbe({ path, name, signal }: ProbeTarget, args: string[]): FfmpegProcess {
  return new FfmpegProcess({
    program: "ffprobe",
    args: [...args, ...inputArgs(path, "movie")],
    file: name,
    signal,
  });
}

export async function readReport(target: ProbeTarget): Promise<Report> {
  await using ffprobe = startProbe(
    target,
    flags({ of: "json=compact=1", show_entries: ENTRIES, read_intervals: `%+#${OPENING_PACKETS}` }),
  );
  const report: Report = JSON.parse(await ffprobe.text());
  // An older one would play, but export without colour tags.
  const old = tooOld(`version ${report.program_version?.version}`);
  if (old) throw old;
  if (report.streams.length > MAX_STREAMS) throw knownFailure(target.name, "exceeds max_streams");
  // Pictures that cannot be decoded do not make ffprobe fail, but its log may say why they cannot.
  const failure = knownFailure(target.name, ffprobe.log);
  if (failure && !report.streams.some((stream) => stream.pix_fmt)) throw failure;
  return report;
}

/** Whether the first picture says that it is interlaced. This decodes it. */
export async function startsInterlaced(target: ProbeTarget): Promise<boolean> {
  await using ffprobe = startProbe(
    target,
    flags({
      of: "default",
      select_streams: "V",
      show_entries: "frame=interlaced_frame",
      read_intervals: "%+#2",
    }),
  );
  return (await ffprobe.text()).includes("interlaced_frame=1");
}

/** When each stream ends, in seconds and by its index. This reads the whole file, undecoded. */
export async function measureStreams(target: ProbeTarget): Promise<Map<number, number>> {
  await using ffprobe = startProbe(
    target,
    flags({ of: "csv=p=0", show_entries: "packet=stream_index,pts_time,dts_time,duration_time" }),
  );
  const ends = new Map<number, number>();
  for await (const lines of ffprobe.lines()) {
    for (const line of lines) {
      const [stream, shown, decoded, length] = line.split(",").map(parseFloat);
      const end = (Number.isNaN(shown) ? decoded : shown) + (length || 0);
      if (end > (ends.get(stream) ?? -Infinity)) ends.set(stream, end);
    }
  }
  return ends;
}
