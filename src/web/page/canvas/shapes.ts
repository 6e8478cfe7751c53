// Lines and blocks, drawn as shapes: a font's own do not quite fill their cells, and so do not join.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Context = CanvasRenderingContext2D;

function byCode<T>(table: Record<string, T>): Map<number, T> {
  return new Map(Object.entries(table).map(([glyph, value]) => [glyph.charCodeAt(0), value]));
}

// The arms that go up, right, down and left: 1 is a single line, and 2 a double one.
// biome-ignore format: a table
const lines = byCode({
  "─": "0101", "│": "1010", "┌": "0110", "┐": "0011", "└": "1100", "┘": "1001",
  "├": "1110", "┤": "1011", "┬": "0111", "┴": "1101", "┼": "1111",
  "═": "0202", "║": "2020", "╪": "1212", "╫": "2121", "╬": "2222",
});
// Which way a round corner's arms go, across and down.
const corners = byCode<[number, number]>({ "╭": [1, 1], "╮": [-1, 1], "╰": [1, -1], "╯": [-1, -1] });
// Quarters, as bits: upper left, upper right, lower left, lower right.
// biome-ignore format: a table
const quarters = byCode({
  "▘": 1, "▝": 2, "▀": 3, "▖": 4, "▌": 5, "▞": 6, "▛": 7, "▗": 8, "▚": 9, "▐": 10, "▜": 11, "▄": 12, "▙": 13, "▟": 14, "█": 15,
});
const shades = byCode({ "░": 0.25, "▒": 0.45, "▓": 0.7 });

// Most tiles are this, and a font's is too heavy for bare floor.
const middleDot = 0xb7;

export function isShape(glyph: number): boolean {
  return glyph >= 0x2500 && glyph <= 0x259f;
}

export function lineWidthIn({ height }: Box): number {
  return Math.max(1, Math.round(height / 20));
}

function drawLines(context: Context, arms: string, { x, y, width, height }: Box, thickness: number): void {
  const [middleX, middleY] = [x + ((width - thickness) >> 1), y + ((height - thickness) >> 1)];
  const gap = Math.max(thickness, Math.round(width / 6));
  const offsets = (arm: number) => (arms[arm] === "2" ? [-gap, gap] : arms[arm] === "1" ? [0] : []);
  for (const by of offsets(0)) context.fillRect(middleX + by, y, thickness, middleY - y + thickness);
  for (const by of offsets(1)) context.fillRect(middleX, middleY + by, x + width - middleX, thickness);
  for (const by of offsets(2)) context.fillRect(middleX + by, middleY, thickness, y + height - middleY);
  for (const by of offsets(3)) context.fillRect(x, middleY + by, middleX - x + thickness, thickness);
}

function drawCorner(context: Context, [across, down]: [number, number], box: Box, thickness: number): void {
  const middleX = box.x + ((box.width - thickness) >> 1) + thickness / 2;
  const middleY = box.y + ((box.height - thickness) >> 1) + thickness / 2;
  const endX = across > 0 ? box.x + box.width : box.x;
  context.beginPath();
  context.moveTo(middleX, down > 0 ? box.y + box.height : box.y);
  context.arcTo(middleX, middleY, endX, middleY, Math.abs(endX - middleX));
  context.lineWidth = thickness;
  context.strokeStyle = context.fillStyle;
  context.stroke();
}

function drawQuarters(context: Context, bits: number, { x, y, width, height }: Box): void {
  const [left, upper] = [width >> 1, height >> 1];
  if (bits & 1) context.fillRect(x, y, left, upper);
  if (bits & 2) context.fillRect(x + left, y, width - left, upper);
  if (bits & 4) context.fillRect(x, y + upper, left, height - upper);
  if (bits & 8) context.fillRect(x + left, y + upper, width - left, height - upper);
}

// U+2581 to U+2587 fill eighths from below, and U+258F down to U+2589 from the left.
function drawEighths(context: Context, glyph: number, { x, y, width, height }: Box): void {
  const filled = Math.round((height * (glyph - 0x2580)) / 8);
  if (glyph < 0x2588) context.fillRect(x, y + height - filled, width, filled);
  else context.fillRect(x, y, Math.round((width * (0x2590 - glyph)) / 8), height);
}

/** In the context's fill. False if the glyph is no such shape. */
export function drawShape(context: Context, glyph: number, box: Box): boolean {
  if (glyph === middleDot && box.width === box.height) {
    const size = Math.max(2, Math.round(box.height / 11));
    context.fillRect(box.x + ((box.width - size) >> 1), box.y + ((box.height - size) >> 1), size, size);
    return true;
  }
  if (!isShape(glyph)) return false;
  const thickness = lineWidthIn(box);
  const [arms, corner, bits, shade] = [lines.get(glyph), corners.get(glyph), quarters.get(glyph), shades.get(glyph)];
  if (arms) drawLines(context, arms, box, thickness);
  else if (corner) drawCorner(context, corner, box, thickness);
  else if (bits) drawQuarters(context, bits, box);
  else if (glyph > 0x2580 && glyph < 0x2590) drawEighths(context, glyph, box);
  else if (shade) {
    context.globalAlpha = shade;
    context.fillRect(box.x, box.y, box.width, box.height);
    context.globalAlpha = 1;
  } else return false;
  return true;
}
