// Gives the map depth: walls are built of stones, have a lit rim and a shaded face, and cast shadows.
import { cellFlags, cellLength, coveredGlyph, type Frame } from "../engine/game.ts";
import { peak } from "./colour.ts";
import { type Box, isShape, lineWidthIn } from "./shapes.ts";

type Context = CanvasRenderingContext2D;

/** What a tile is, and on which sides it has the other kind: ground beside a wall, or a wall beside ground. */
export const relief = { wall: 1, ground: 2, above: 4, right: 8, below: 16, left: 32 } as const;

const bricks = new Set([..."┬─┴"].map((glyph) => glyph.charCodeAt(0)));

// The game draws a wall as a pattern, in a slightly darker shade of its own colour.
function kindOf({ cells, colours }: Frame, at: number): number {
  const [glyph, paper] = [cells[at] ?? 0, cells[at + 2] ?? 0];
  if (!((cells[at + 3] ?? 0) & cellFlags.tile) || glyph === coveredGlyph || paper === colours.plain?.paper) return 0;
  const shade = peak(cells[at + 1] ?? 0) / peak(paper);
  return isShape(glyph) && shade > 0.45 && shade < 1 ? relief.wall : relief.ground;
}

/** One number for each cell. */
export function reliefOf(frame: Frame): Uint8Array {
  const { columns, rows } = frame;
  const kinds = new Uint8Array(columns * rows).map((_, cell) => kindOf(frame, cell * cellLength));
  return kinds.map((kind, cell) => {
    if (kind === 0) return 0;
    const other = kind ^ (relief.wall | relief.ground);
    const x = cell % columns;
    return (
      kind |
      (kinds[cell - columns] === other ? relief.above : 0) |
      (kinds[cell + columns] === other ? relief.below : 0) |
      (x >= 2 && kinds[cell - 2] === other ? relief.left : 0) |
      (x + 2 < columns && kinds[cell + 2] === other ? relief.right : 0)
    );
  });
}

/** Two courses of a running bond, in the context's fill. False for any other pattern. */
export function drawBricks(context: Context, glyph: number, box: Box): boolean {
  if (!bricks.has(glyph)) return false;
  const { x, y, width, height } = box;
  const [line, half] = [lineWidthIn(box), height >> 1];
  context.fillRect(x, y, width, line);
  context.fillRect(x, y + half, width, line);
  context.fillRect(x, y, line, half);
  context.fillRect(x + (width >> 1), y + half, line, height - half);
  return true;
}

/** It changes the context's fill. */
export function drawRelief(context: Context, sides: number, box: Box, isPale: boolean): void {
  const { x, y, width, height } = box;
  const line = lineWidthIn(box);
  const shade = (depth: number) => `rgb(0 0 0 / ${isPale ? depth / 3 : depth})`;
  if (sides & relief.ground) {
    context.fillStyle = shade(0.16);
    for (const reach of [2 * line, 4 * line]) {
      if (sides & relief.above) context.fillRect(x, y, width, reach + line);
      if (sides & relief.left) context.fillRect(x, y, reach - line, height);
    }
    return;
  }
  const top = sides & relief.below ? height >> 1 : height;
  context.fillStyle = shade(0.38);
  context.fillRect(x, y + top, width, height - top);
  if (sides & relief.right) context.fillRect(x + width - line, y, line, top);
  context.fillStyle = "rgb(255 255 255 / 0.13)";
  if (sides & relief.above) context.fillRect(x, y, width, line);
  if (sides & relief.left) context.fillRect(x, y, line, top);
  if (sides & relief.below) context.fillRect(x, y + top - line, width, line);
}

/** A soft light behind a creature. It changes the context's fill. */
export function drawHalo(context: Context, colour: string, { x, y, width, height }: Box): void {
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const light = context.createRadialGradient(middleX, middleY, 0, middleX, middleY, width / 2);
  light.addColorStop(0.3, `${colour}48`);
  light.addColorStop(1, `${colour}00`);
  context.fillStyle = light;
  context.fillRect(x, y, width, height);
}
