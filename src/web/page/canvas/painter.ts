// Paints the cells that differ from those on the canvas.
import { cellFlags, cellLength, coveredGlyph, type Frame, firstCluster } from "../engine/game.ts";
import { barFinder, capWidth, drawBar, isFree } from "./bars.ts";
import { css, isPale, mix } from "./colour.ts";
import type { Grid } from "./grid.ts";
import { Letters } from "./letters.ts";
import { drawBricks, drawHalo, drawRelief, relief, reliefOf } from "./relief.ts";
import { type Box, drawShape, lineWidthIn } from "./shapes.ts";

const space = 32;
const unknownFill = -1;

/** A frame, with what follows from each cell's neighbours. */
interface Picture {
  frame: Frame;
  relief: Uint8Array;
  isBar(at: number): boolean;
}

function differ(one: Uint32Array, other: Uint32Array, from: number, to: number): boolean {
  for (let index = from; index < to; ++index) if (one[index] !== other[index]) return true;
  return false;
}

function looksOtherwise(now: Picture, before: Picture, at: number, span: number): boolean {
  const [cells, old] = [now.frame.cells, before.frame.cells];
  const [last, next] = [at - cellLength, at + cellLength];
  if (differ(cells, old, at, at + span * cellLength)) return true;
  if (now.relief[at / cellLength] !== before.relief[at / cellLength]) return true;
  // A cluster's number may stand for other characters in another frame.
  if ((cells[at] ?? 0) >= firstCluster || (span === 1 && old[next] === coveredGlyph)) return true;
  if (!differ(cells, old, last, next + cellLength)) return false;
  return [now, before].some(({ isBar }) => isBar(last) || isBar(at) || isBar(next));
}

export class Painter {
  private readonly letters: Letters;
  private painted: Picture | undefined;
  private fill = unknownFill;

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.letters = new Letters(context);
  }

  /** The next frame is painted whole. */
  forget(): void {
    this.painted = undefined;
    this.fill = unknownFill;
    this.letters.forget();
  }

  paint(frame: Frame, grid: Grid): void {
    const { cells, columns, rows, colours } = frame;
    const old = this.painted?.frame;
    const isAlike = old?.columns === columns && old.rows === rows && old.colours.plain?.paper === colours.plain?.paper;
    const before = isAlike ? this.painted : undefined;
    const picture = { frame, relief: reliefOf(frame), isBar: barFinder(frame) };
    if (!before) this.context.clearRect(0, 0, grid.width, grid.height);
    for (let y = 0; y < rows; ++y) {
      for (let x = 0, span = 1; x < columns; x += span) {
        const at = (y * columns + x) * cellLength;
        span = x + 1 < columns && cells[at + cellLength] === coveredGlyph ? 2 : 1;
        if (before && !looksOtherwise(picture, before, at, span)) continue;
        const box = {
          x: grid.left + x * grid.cellWidth,
          y: grid.top + y * grid.cellHeight,
          width: span * grid.cellWidth,
          height: grid.cellHeight,
        };
        if (before) this.clear(box, x === 0, x + span === columns);
        this.drawPaper(picture, at, box);
        this.drawGlyph(picture, at, box);
      }
    }
    this.painted = picture;
  }

  private use(colour: number): void {
    if (colour !== this.fill) this.context.fillStyle = css(colour);
    this.fill = colour;
  }

  // A bar at the edge ends in the margin.
  private clear(box: Box, isFirst: boolean, isLast: boolean): void {
    const [left, right] = [isFirst ? capWidth(box) : 0, isLast ? capWidth(box) : 0];
    this.context.clearRect(box.x - left, box.y, left + box.width + right, box.height);
  }

  /** The theme's own paper is left clear, so that what is behind the canvas shows. */
  private drawPaper({ frame, isBar }: Picture, at: number, box: Box): void {
    const { cells, columns, colours } = frame;
    const x = (at / cellLength) % columns;
    const [last, next] = [at - cellLength, at + cellLength];
    const [isFirst, isLast] = [x === 0, x === columns - 1];
    const cap = (of: number, from: number, left: boolean) => {
      this.use(cells[of + 2] ?? 0);
      drawBar(this.context, { ...box, x: from, width: capWidth(box) }, { left, right: !left });
    };
    const paper = cells[at + 2] ?? 0;
    if (isBar(at)) {
      const isHemmedIn = (by: number) => !isBar(by) && !isFree(frame, by);
      this.use(paper);
      drawBar(this.context, box, { left: !isFirst && isHemmedIn(last), right: !isLast && isHemmedIn(next) });
      if (isFirst) cap(at, box.x - capWidth(box), true);
      if (isLast) cap(at, box.x + box.width, false);
    } else if (isFree(frame, at)) {
      if (!isFirst && isBar(last)) cap(last, box.x, false);
      if (!isLast && isBar(next)) cap(next, box.x + box.width - capWidth(box), true);
    } else if (paper !== colours.plain?.paper) {
      this.use(paper);
      this.context.fillRect(box.x, box.y, box.width, box.height);
    }
  }

  private drawGlyph(picture: Picture, at: number, box: Box): void {
    const { context } = this;
    const { cells, clusters, colours } = picture.frame;
    const [glyph, paper, flags] = [cells[at] ?? space, cells[at + 2] ?? 0, cells[at + 3] ?? 0];
    const ink = flags & cellFlags.dim ? mix(cells[at + 1] ?? 0, paper, 0.45) : (cells[at + 1] ?? 0);
    const sides = picture.relief[at / cellLength] ?? 0;
    if (sides & relief.wall) {
      this.use(ink);
      if (!drawBricks(context, glyph, box)) drawShape(context, glyph, box);
    }
    if (sides > relief.ground) {
      drawRelief(context, sides, box, isPale(colours.plain?.paper ?? 0));
      this.fill = unknownFill;
    }
    if (flags & cellFlags.underline) {
      this.use(ink);
      context.fillRect(box.x, box.y + box.height - lineWidthIn(box), box.width, lineWidthIn(box));
    }
    if (glyph === space || glyph === coveredGlyph || sides & relief.wall) return;

    const tile = (flags & cellFlags.tile) !== 0;
    const text = glyph >= firstCluster ? (clusters[glyph - firstCluster] ?? "") : String.fromCodePoint(glyph);
    const bold = (flags & cellFlags.bold) !== 0 || (tile && text === "@");
    if (tile && bold && sides && !isPale(paper)) {
      drawHalo(context, css(ink), box);
      this.fill = unknownFill;
    }
    this.use(ink);
    if (!drawShape(context, glyph, box)) this.letters.draw(text, box, { bold, tile });
  }
}
