// What the benchmarks share.

/** The value that this part of them does not exceed: 0.5 gives the median. */
export function share(values: number[], part: number): number {
  return [...values].sort((one, other) => one - other)[Math.floor((values.length - 1) * part)] ?? Number.NaN;
}
