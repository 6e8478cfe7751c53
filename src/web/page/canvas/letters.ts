// Draws a glyph so that it stays inside its cell, which can then be drawn again without its neighbours.
import type { Box } from "./shapes.ts";

export const cellFonts = '"Arkanum Cells", "Arkanum Signs", monospace';

export interface Lettering {
  bold: boolean;
  tile: boolean;
}

interface Placement {
  font: string;
  /** From the box's corner. */
  x: number;
  y: number;
  /** It comes so near an edge that smoothing may cross it. */
  needsClip: boolean;
}

const textSize = 0.8;
const tileSize = 0.92;
const capitalHeight = 0.73;

export class Letters {
  private readonly placements = new Map<string, Placement>();
  private font = "";

  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** After the cells' size or the loaded fonts have changed. */
  forget(): void {
    this.placements.clear();
    this.font = "";
  }

  draw(text: string, box: Box, lettering: Lettering): void {
    const key = `${lettering.bold ? "b" : ""}${lettering.tile ? "t" : ""}${box.width} ${text}`;
    let placement = this.placements.get(key);
    if (!placement) {
      placement = this.place(text, box, lettering);
      this.placements.set(key, placement);
    }
    const { context } = this;
    this.use(placement.font);
    if (placement.needsClip) {
      context.save();
      context.beginPath();
      context.rect(box.x, box.y, box.width, box.height);
      context.clip();
    }
    context.fillText(text, box.x + placement.x, box.y + placement.y);
    if (placement.needsClip) context.restore();
  }

  private use(font: string): void {
    if (font !== this.font) this.context.font = font;
    this.font = font;
  }

  private measure(text: string, size: number, bold: boolean) {
    this.use(`${bold ? 700 : 400} ${size.toFixed(1)}px ${cellFonts}`);
    const metrics = this.context.measureText(text);
    return {
      advance: metrics.width,
      left: -metrics.actualBoundingBoxLeft,
      right: metrics.actualBoundingBoxRight,
      above: metrics.actualBoundingBoxAscent,
      below: metrics.actualBoundingBoxDescent,
    };
  }

  private place(text: string, { width, height }: Box, { bold, tile }: Lettering): Placement {
    let size = height * (tile ? tileSize : textSize);
    let ink = this.measure(text, size, bold);
    // Signs from a proportional font may be far wider than a cell.
    const room = tile ? width * 0.86 : width + 2;
    if (ink.right - ink.left > room) {
      size *= Math.min(room, width) / (ink.right - ink.left);
      ink = this.measure(text, size, bold);
    }
    const x = Math.round((width - (tile ? ink.left + ink.right : ink.advance)) / 2);
    // A tile's letters and signs stand in its middle. Small marks go only half the way, which tells , from '.
    const centring = !tile ? 0 : ink.above + ink.below > size * 0.42 ? 1 : 0.5;
    const y = Math.round((height + centring * (ink.above - ink.below) + (1 - centring) * size * capitalHeight) / 2);
    const nearest = Math.min(x + ink.left, width - x - ink.right, y - ink.above, height - y - ink.below);
    return { font: this.font, x, y, needsClip: nearest < 1 };
  }
}
