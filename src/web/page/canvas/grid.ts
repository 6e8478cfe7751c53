// How a canvas is divided into cells. All lengths are whole device pixels, so that nothing blurs.
import type { Point } from "../engine/game.ts";

export interface Grid {
  width: number;
  height: number;
  columns: number;
  rows: number;
  /** A cell is twice as high as it is wide, so a tile of two is square. */
  cellWidth: number;
  cellHeight: number;
  /** The margins that the cells leave. */
  left: number;
  top: number;
}

export interface Room {
  width: number;
  height: number;
  /** Device pixels in a CSS pixel. */
  ratio: number;
  touch: boolean;
  /** What the player has chosen: 0, or steps up or down. */
  zoom: number;
}

const narrowest = { columns: 36, rows: 20 };
const fullLayout = { columns: 80, rows: 24 };
const roomy = { columns: 120, rows: 32 };
const zoomStep = 1.12;

export function gridFor({ width, height, ratio, touch, zoom }: Room): Grid {
  const margin = Math.round((touch ? 6 : 12) * ratio);
  const [across, down] = [width - 2 * margin, height - margin];
  const fitting = (size: { columns: number; rows: number }) => Math.min(across / size.columns, down / size.rows / 2);
  // The full layout is worth smaller letters, as long as they can be read.
  const isFull = Math.floor(fitting(fullLayout)) >= (touch ? 9 : 8) * ratio;
  const usual = isFull
    ? Math.min(fitting(fullLayout), Math.max(fitting(roomy), (touch ? 12 : 11) * ratio))
    : Math.min(fitting(narrowest), (touch ? 13 : 10) * ratio);
  const wanted = Math.round(Math.floor(usual) * zoomStep ** zoom);
  const cellWidth = Math.max(3, Math.min(wanted, Math.floor(fitting(narrowest))));
  const cellHeight = 2 * cellWidth;
  const columns = Math.max(1, Math.floor(across / cellWidth));
  const rows = Math.max(1, Math.floor(down / cellHeight));
  const left = (width - columns * cellWidth) >> 1;
  const top = (height - rows * cellHeight) >> 1;
  return { width, height, columns, rows, cellWidth, cellHeight, left, top };
}

export function cellAt(grid: Grid, pixel: Point): Point | undefined {
  const x = Math.floor((pixel.x - grid.left) / grid.cellWidth);
  const y = Math.floor((pixel.y - grid.top) / grid.cellHeight);
  return x >= 0 && x < grid.columns && y >= 0 && y < grid.rows ? { x, y } : undefined;
}
