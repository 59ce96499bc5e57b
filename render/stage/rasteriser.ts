// The stage's rasteriser. The server and the viewer both run it, so this folder uses no canvas and
// nothing of Deno's.
import type { Size } from "../../core/frame/geometry.ts";
import type { StageSet } from "../../core/frame/stage_set.ts";
import { unpackShot } from "../../core/stage/packed_shot.ts";
import { Projection } from "../../core/stage/projection.ts";
import { drawStage } from "./draw_stage.ts";
import { lightOf, shadeOf } from "./light.ts";
import { MeshPainter } from "./mesh_painter.ts";
import { Raster } from "./raster.ts";
import { drawSky } from "./sky.ts";

/** Nothing nearer than this is drawn, in heights of a person. */
const NEAR = 0.2;

export class StageRasteriser {
  #raster?: Raster;

  /** Draws the rows that `packShot` made. The result is opaque RGBA, valid until the next call. */
  draw(set: StageSet, rows: Int32Array, size: Size): Uint8ClampedArray<ArrayBuffer> {
    if (this.#raster?.width !== size.width || this.#raster.height !== size.height) {
      this.#raster = new Raster(size);
    }
    rasterise(this.#raster, set, rows);
    return new Uint8ClampedArray(this.#raster.pixels.buffer as ArrayBuffer);
  }
}

export function rasterise(raster: Raster, set: StageSet, rows: Int32Array): void {
  const shot = unpackShot(rows, set);
  const light = lightOf(set, shot);
  const view = new Projection({ ...shot.camera, far: light.hazeEnd }, {
    width: raster.width,
    height: raster.height,
  });
  raster.shade = shadeOf(light);
  drawSky(raster, view, light);
  drawStage(new MeshPainter(raster, view, light, NEAR * set.personHeight), view, set, shot);
  raster.softenEdges();
}
