// The light of the map, spilling into the dark around it. It is a tiny picture behind the canvas, which the browser
// stretches smoothly, so it costs next to nothing.
import { cellFlags, cellLength, type Frame } from "../engine/game.ts";
import { isPale, peak } from "./colour.ts";
import type { Grid } from "./grid.ts";

/** Tiles to a pixel, each way. */
const coarseness = 2;
/** Remembered ground is darker than this, and gives no light. */
const leastLight = 58;
const strength = 0.62;

function blur(light: Float32Array, step: number, isEdge: (index: number, by: number) => boolean): Float32Array {
  const near = (index: number, by: number) => (isEdge(index, by) ? 0 : (light[index + by * step] ?? 0));
  return light.map((value, index) => (near(index, -1) + value + near(index, 1)) / 3);
}

function lightOf({ cells, columns, rows }: Frame, width: number, height: number): Float32Array {
  const light = new Float32Array(width * height * 3);
  const share = strength / coarseness ** 2;
  for (let cell = 0; cell < columns * rows; ++cell) {
    const at = cell * cellLength;
    const paper = cells[at + 2] ?? 0;
    if (!((cells[at + 3] ?? 0) & cellFlags.tile) || cells[at] === 0 || peak(paper) < leastLight) continue;
    const x = Math.floor((cell % columns) / 2 / coarseness);
    const y = Math.floor(cell / columns / coarseness);
    for (let channel = 0; channel < 3; ++channel) {
      const index = (y * width + x) * 3 + channel;
      light[index] = (light[index] ?? 0) + ((paper >> (16 - 8 * channel)) & 255) * share;
    }
  }
  return light;
}

export function paintGlow(context: CanvasRenderingContext2D, frame: Frame): void {
  const width = Math.ceil(frame.columns / 2 / coarseness);
  const height = Math.ceil(frame.rows / coarseness);
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = context.createImageData(width, height);
  if (!isPale(frame.colours.plain?.paper ?? 0)) {
    let light = lightOf(frame, width, height);
    const endsRow = (index: number, by: number) => Math.floor(index / 3) % width === (by < 0 ? 0 : width - 1);
    for (let pass = 0; pass < 2; ++pass) light = blur(blur(light, 3, endsRow), 3 * width, () => false);
    for (let pixel = 0; pixel < width * height; ++pixel) {
      const colour = light.subarray(pixel * 3, pixel * 3 + 3);
      const alpha = Math.max(...colour, 0.001);
      image.data.set([...colour.map((value) => (value * 255) / alpha), alpha], pixel * 4);
    }
  }
  context.putImageData(image, 0, 0);
}

/** A clip path around the map's tiles, which sets them into a dark well, and its top in device pixels. */
export function wellOf({ cells, columns, rows }: Frame, grid: Grid): { clip: string; top: number } {
  let [left, top, right, bottom] = [columns, rows, 0, 0];
  for (let cell = 0; cell < columns * rows; ++cell) {
    if (!((cells[cell * cellLength + 3] ?? 0) & cellFlags.tile)) continue;
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  const across = (cells: number) => (100 * (grid.left + cells * grid.cellWidth)) / grid.width;
  const down = (cells: number) => (100 * (grid.top + cells * grid.cellHeight)) / grid.height;
  const clip = `inset(${down(top)}% ${100 - across(right)}% ${100 - down(bottom)}% ${across(left)}% round 6px)`;
  return { clip, top: top < rows ? grid.top + top * grid.cellHeight : 0 };
}
