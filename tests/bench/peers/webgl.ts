// Headless Chromium with no GPU, drawing a stage's polygons with WebGL and reading them back.
import { Buffer } from "node:buffer";
import { DEFAULT_SIZE } from "../../../core/frame/geometry.ts";
import { type FillMode, Raster } from "../../../render/stage/raster.ts";
import { launchBrowser } from "../../support/browser.ts";

/**
 * Keeps each polygon that faces the camera as triangles: x, y, nearness and colour for each corner.
 * So the peer is given them already culled, lit and projected, and pays only for filling.
 */
export class TriangleRecorder extends Raster {
  readonly solid: number[] = [];
  readonly blended: number[] = [];

  override fill(count: number, mode: FillMode, pixel: number, slack: number): void {
    const { xs, ys, nearnesses } = this;
    const list = mode === "solid" ? this.solid : this.blended;
    const color = mode === "shadow"
      ? [0, 0, 0, 0.3]
      : [0, 8, 16, 24].map((shift) => (pixel >> shift & 255) / 255);
    for (let last = 2; last < count; last++) {
      for (const corner of [0, last - 1, last]) {
        const nearness = nearnesses[corner] + (mode === "solid" ? 0 : slack / 8);
        const x = 2 * xs[corner] / this.width - 1, y = 1 - 2 * ys[corner] / this.height;
        list.push(x, y, 0.99 - nearness / 2 ** 29, ...color);
      }
    }
    super.fill(count, mode, pixel, slack);
  }
}

const { width, height } = DEFAULT_SIZE;

const PAGE = `function medianMs(base64, solidCorners, antialias) {
  const corners = new Float32Array(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)).buffer);
  const gl = new OffscreenCanvas(${width}, ${height}).getContext("webgl2", { antialias });
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, "layout(location=0) in vec3 at; layout(location=1) in vec4 given;" +
      "flat out vec4 color; void main() { gl_Position = vec4(at, 1); color = given; }"],
    [gl.FRAGMENT_SHADER, "precision lowp float; flat in vec4 color; out vec4 pixel;" +
      "void main() { pixel = color; }"],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, "#version 300 es\\n" + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  [[3, 0], [4, 12]].forEach(([size, offset], index) => {
    gl.enableVertexAttribArray(index);
    gl.vertexAttribPointer(index, size, gl.FLOAT, false, 28, offset);
  });
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  const pixels = new Uint8Array(${4 * width * height});
  const times = Array.from({ length: 11 }, () => {
    const start = performance.now();
    gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STREAM_DRAW);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.disable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 0, solidCorners);
    gl.enable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, solidCorners, corners.length / 7 - solidCorners);
    gl.readPixels(0, 0, ${width}, ${height}, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return performance.now() - start;
  });
  if (!pixels.some(Boolean)) throw new Error("WebGL drew nothing");
  return times.sort((a, b) => a - b)[5];
}`;

/** The median time of a frame, for each recording. */
export async function webglMs(
  recordings: TriangleRecorder[],
  antialias: boolean,
): Promise<number[]> {
  await using browser = await launchBrowser(["--enable-unsafe-swiftshader"]);
  const page = await browser.open("about:blank");
  const times: number[] = [];
  for (const { solid, blended } of recordings) {
    const base64 = Buffer.from(new Float32Array(solid.concat(blended)).buffer).toString("base64");
    times.push(await page.evaluate(`(${PAGE})("${base64}", ${solid.length / 7}, ${antialias})`));
  }
  return times;
}
