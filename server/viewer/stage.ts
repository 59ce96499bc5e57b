import type { Size } from "../../core/frame/geometry.ts";
import { sameList } from "../stream/list_diff.ts";
import type { StageJob } from "./stage_worker.ts";

/** In a window with more pixels than this, the stage is drawn smaller and stretched. */
const MAX_PIXELS = 1920 * 1080;

type Job = Required<StageJob>;

/** Has the stage drawn by a worker. While the worker is busy, only the newest request is kept. */
export class StagePainter {
  /** The last picture that was drawn. */
  picture?: ImageBitmap;

  #worker?: Worker;
  /** The job that the worker has, or last had. */
  #job?: Job;
  /** Set while the worker is busy. */
  #whenDrawn?: () => void;
  #waiting?: () => void;

  /** Calls `drawn` once `picture` shows this shot, unless a newer request takes its place first. */
  request(job: Job, drawn: () => void): void {
    const last = this.#job;
    const same = last?.set === job.set && last.size.width === job.size.width &&
      last.size.height === job.size.height && sameList(last.shot, job.shot);
    if (this.#whenDrawn) this.#waiting = () => this.request(job, drawn);
    else if (same) drawn();
    else {
      this.#job = job;
      this.#whenDrawn = drawn;
      const set = job.set === last?.set ? undefined : job.set;
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage({ set, shot: job.shot, size: capped(job.size) } satisfies StageJob);
    }
  }

  /** Drops the requests that have not been answered. */
  cancel(): void {
    this.#waiting = undefined;
    this.#whenDrawn &&= () => {};
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL("./stage_worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<ImageBitmap | null>) => {
      const drawn = this.#whenDrawn, waiting = this.#waiting;
      this.#whenDrawn = this.#waiting = undefined;
      this.picture?.close();
      this.picture = data ?? undefined;
      drawn?.();
      waiting?.();
    };
    // If its code could not be fetched, the next request starts another.
    worker.onerror = (event) => {
      if (event instanceof ErrorEvent) return;
      this.#worker =
        this.#job =
        this.#whenDrawn =
        this.#waiting =
          undefined;
    };
    return worker;
  }
}

function capped({ width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (width * height)));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}
