// Paints the cells that differ from those on the canvas.
import { cellFlags, cellLength, coveredGlyph, type Frame, firstCluster } from "../engine/game.ts";
import { css, mix } from "./colour.ts";
import type { Grid } from "./grid.ts";
import { Letters } from "./letters.ts";
import { type Box, drawBar, drawShape } from "./shapes.ts";

const space = 32;

function differ(one: Uint32Array, other: Uint32Array, from: number, to: number): boolean {
  for (let index = from; index < to; ++index) if (one[index] !== other[index]) return true;
  return false;
}

/** Black and white are left out, since a QR code must have no gaps. */
function barPapers({ colours }: Frame): Set<number | undefined> {
  const roles = Object.keys(colours).filter((role) => /_bar$|^(selected|threat)$/.test(role));
  const papers = roles.map((role) => colours[role]?.paper);
  return new Set(papers.filter((paper) => paper !== 0 && paper !== 0xffffff && paper !== colours.plain?.paper));
}

export class Painter {
  private readonly letters: Letters;
  private painted: Frame | undefined;
  private bars = new Set<number | undefined>();
  private fill = -1;

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.letters = new Letters(context);
  }

  /** The next frame is painted whole. */
  forget(): void {
    this.painted = undefined;
    this.fill = -1;
    this.letters.forget();
  }

  paint(frame: Frame, grid: Grid): void {
    const { cells, columns, rows } = frame;
    const { painted } = this;
    const isAlike =
      painted?.columns === columns &&
      painted.rows === rows &&
      painted.colours.plain?.paper === frame.colours.plain?.paper;
    const before = isAlike ? painted.cells : undefined;
    this.bars = barPapers(frame);
    if (!before) this.context.clearRect(0, 0, grid.width, grid.height);
    for (let y = 0; y < rows; ++y) {
      for (let x = 0, span = 1; x < columns; x += span) {
        const at = (y * columns + x) * cellLength;
        span = x + 1 < columns && cells[at + cellLength] === coveredGlyph ? 2 : 1;
        if (before && !this.looksOtherwise(cells, before, at, span)) continue;
        const box = {
          x: grid.left + x * grid.cellWidth,
          y: grid.top + y * grid.cellHeight,
          width: span * grid.cellWidth,
          height: grid.cellHeight,
        };
        this.drawPaper(frame, at, box, before !== undefined);
        this.drawGlyph(frame, at, box);
      }
    }
    this.painted = frame;
  }

  private isBar(cells: Uint32Array, at: number): boolean {
    return this.bars.has(cells[at + 2]) && !((cells[at + 3] ?? 0) & cellFlags.tile);
  }

  private looksOtherwise(cells: Uint32Array, before: Uint32Array, at: number, span: number): boolean {
    const next = at + cellLength;
    // A cluster's number may stand for other characters in another frame, and a bar's ends depend on its neighbours.
    if ((cells[at] ?? 0) >= firstCluster || (span === 1 && before[next] === coveredGlyph)) return true;
    if (this.isBar(cells, at)) return differ(cells, before, at - cellLength, next + cellLength);
    return differ(cells, before, at, at + span * cellLength);
  }

  /** The theme's own paper is left clear, so that the light behind the canvas shows. */
  private drawPaper({ cells, columns, colours }: Frame, at: number, box: Box, isUsed: boolean): void {
    const paper = cells[at + 2] ?? 0;
    const [isBlank, isBar] = [paper === colours.plain?.paper, this.isBar(cells, at)];
    if (isUsed && (isBlank || isBar)) this.context.clearRect(box.x, box.y, box.width, box.height);
    if (isBlank) return;
    this.use(paper);
    if (isBar) {
      const x = (at / cellLength) % columns;
      const left = x === 0 || !this.isBar(cells, at - cellLength);
      const right = x === columns - 1 || !this.isBar(cells, at + cellLength);
      drawBar(this.context, box, { left, right });
    } else this.context.fillRect(box.x, box.y, box.width, box.height);
  }

  private use(colour: number): void {
    if (colour !== this.fill) this.context.fillStyle = css(colour);
    this.fill = colour;
  }

  private drawGlyph({ cells, clusters }: Frame, at: number, box: Box): void {
    const glyph = cells[at] ?? space;
    const flags = cells[at + 3] ?? 0;
    const isBlank = glyph === space || glyph === coveredGlyph;
    if (isBlank && !(flags & cellFlags.underline)) return;
    const ink = cells[at + 1] ?? 0;
    this.use(flags & cellFlags.dim ? mix(ink, cells[at + 2] ?? 0, 0.45) : ink);
    if (flags & cellFlags.underline) {
      const thickness = Math.max(1, Math.round(box.height / 20));
      this.context.fillRect(box.x, box.y + box.height - thickness, box.width, thickness);
    }
    if (isBlank || drawShape(this.context, glyph, box)) return;
    const text = glyph >= firstCluster ? (clusters[glyph - firstCluster] ?? "") : String.fromCodePoint(glyph);
    this.letters.draw(text, box, { bold: (flags & cellFlags.bold) !== 0, tile: (flags & cellFlags.tile) !== 0 });
  }
}
