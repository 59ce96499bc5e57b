// Draws the stage off the page's thread, so that a slow frame holds up neither input nor sound.
import type { Size } from "../../core/frame/geometry.ts";
import type { StageSet } from "../../core/frame/stage_set.ts";
import { StageRasteriser } from "../../render/stage/rasteriser.ts";
import { readSet } from "../stream/set_format.ts";
import { inflate } from "./inflate.ts";

/** The worker answers each job with an ImageBitmap, or with null if it could not draw it. */
export interface StageJob {
  /** Deflated, and given only when it is not the last job's. */
  readonly set?: Uint8Array;
  readonly shot: Int32Array;
  readonly size: Size;
}

const rasteriser = new StageRasteriser();
let set: StageSet;

onmessage = async ({ data: job }: MessageEvent<StageJob>) => {
  try {
    if (job.set) set = readSet(await inflate(job.set));
    const pixels = new ImageData(rasteriser.draw(set, job.shot, job.size), job.size.width);
    const picture = await createImageBitmap(pixels, { colorSpaceConversion: "none" });
    postMessage(picture, { transfer: [picture] });
  } catch (error) {
    postMessage(null);
    reportError(error);
  }
};
