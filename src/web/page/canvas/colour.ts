// Colours as the game gives them: 0xRRGGBB.

export function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The strongest channel, from 0 to 255. */
export function peak(colour: number): number {
  return Math.max(colour >> 16, (colour >> 8) & 255, colour & 255);
}

export function isPale(colour: number): boolean {
  return peak(colour) > 160;
}
