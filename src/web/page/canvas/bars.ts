// Bars, such as health: runs of coloured cells, drawn with round ends and a little apart from each other.
import { cellFlags, cellLength, type Frame } from "../engine/game.ts";
import { type Box, lineWidthIn } from "./shapes.ts";

/** Tells whether the cell at an index of `cells` is part of a bar. */
export function barFinder({ cells, colours }: Frame): (at: number) => boolean {
  const roles = Object.keys(colours).filter((role) => /_bar$|^(selected|threat)$/.test(role));
  const papers = new Set(roles.map((role) => colours[role]?.paper));
  // A QR code is black and white, and must have no gaps.
  for (const paper of [0, 0xffffff, colours.plain?.paper]) papers.delete(paper);
  return (at) => papers.has(cells[at + 2]) && !((cells[at + 3] ?? 0) & cellFlags.tile);
}

/** Whether a cell has room for the end of a bar beside it. */
export function isFree({ cells, colours }: Frame, at: number): boolean {
  return cells[at] === 32 && cells[at + 2] === colours.plain?.paper && cells[at + cellLength] !== 0;
}

/** How far a bar reaches beyond its cells, so that its text does not touch its ends. */
export function capWidth(cell: Box): number {
  return Math.round(cell.height / 5.5);
}

export function drawBar(context: CanvasRenderingContext2D, box: Box, isRound: { left: boolean; right: boolean }): void {
  const gap = lineWidthIn(box);
  const [left, right] = [isRound.left ? capWidth(box) : 0, isRound.right ? capWidth(box) : 0];
  context.beginPath();
  context.roundRect(box.x, box.y + gap, box.width, box.height - 2 * gap, [left, right, right, left]);
  context.fill();
}
