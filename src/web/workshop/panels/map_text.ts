// The maps in a file, and the changes to its text that paint or resize them.
import { tokensOf } from "../editor/toml_context.ts";

export interface Change {
  from: number;
  to?: number;
  insert?: string;
}

export interface DrawnMap {
  table: string;
  id: string;
  /** Of the string, with its quotes. */
  from: number;
  to: number;
  indent: string;
  /** Each begins after the indentation that all share. */
  rows: { from: number; text: string }[];
  width: number;
}

export const wall = "#";
export const floor = ".";
export const largestMap = 128;
const smallestMap = 3;

export function mapsIn(source: string): DrawnMap[] {
  if (!source.includes("'''")) return [];
  const maps: DrawnMap[] = [];
  for (const { text, from, path, part } of tokensOf(source)) {
    const [table, id, key] = path.map((step) => step.key);
    if (part !== "value" || key !== "map" || !table || !id || !/^'''\n[\s\S]*'''$/.test(text)) continue;
    const lines = [...text.slice(0, -3).matchAll(/\n( *)([^\n]+)/g)].filter(([line]) => line.trim());
    const depth = Math.min(...lines.map((line) => line[1]?.length ?? 0));
    const rows = lines.map(({ 0: line, index }) => ({ from: from + index + 1 + depth, text: line.slice(1 + depth) }));
    const width = Math.max(...rows.map((row) => row.text.length));
    if (rows.length > 0 && rows.length <= largestMap && width <= largestMap)
      maps.push({ table, id, from, to: from + text.length, indent: " ".repeat(depth), rows, width });
  }
  return maps;
}

/** There is one start, so painting it moves it. */
export function paint({ rows }: DrawnMap, x: number, y: number, sign: string): Change[] {
  const row = rows[y];
  if (!row || x < 0 || row.text[x] === sign) return [];
  const painted = row.text.padEnd(x, wall).slice(0, x) + sign + row.text.slice(x + 1);
  // Three open doors in a row would end the string.
  if (painted.includes("'''")) return [];
  const starts = rows.flatMap(({ from, text }) =>
    sign === "@" && text.includes("@") ? [from + text.indexOf("@")] : [],
  );
  const at = Math.min(x, row.text.length);
  const change = {
    from: row.from + at,
    to: row.from + Math.min(x + 1, row.text.length),
    insert: painted.slice(at, x + 1),
  };
  return [...starts.map((from) => ({ from, to: from + 1, insert: floor })), change];
}

// The last row and column are mostly walls, so the ones before them come and go.
const continued = (sign = wall) => (sign === wall || sign === " " ? sign : floor);

export function changeWidth({ rows, width }: DrawnMap, step: 1 | -1): Change[] {
  if (width + step > largestMap || width + step < smallestMap) return [];
  return rows.flatMap(({ from, text }): Change[] => {
    if (text.length < width) return [];
    const last = from + width - 1;
    return [step > 0 ? { from: last, insert: continued(text[width - 2]) } : { from: last - 1, to: last }];
  });
}

export function changeHeight({ rows, indent }: DrawnMap, step: 1 | -1): Change[] {
  const [inner, last] = rows.slice(-2);
  if (!inner || !last || rows.length + step > largestMap || rows.length + step < smallestMap) return [];
  if (step < 0) return [{ from: inner.from, to: last.from }];
  return [{ from: last.from, insert: `${[...inner.text].map((sign) => continued(sign)).join("")}\n${indent}` }];
}

/** A sign that neither the map nor a legend has, and `wanted` if that is one. */
export function freeSign({ rows }: DrawnMap, taken: string[], wanted = ""): string | undefined {
  const used = new Set([...rows.flatMap(({ text }) => [...text]), ...taken]);
  const letters = "abcdefghijklmnopqrstuvwxyz";
  return [...wanted.replace(/[^!-~]|['"\\]/g, ""), ...letters, ...letters.toUpperCase(), ..."123456789"].find(
    (sign) => !used.has(sign),
  );
}

/** `meaning` is what stands between the braces. */
export function addToLegend(source: string, map: DrawnMap, sign: string, meaning: string): Change {
  const entry = `${/\w/.test(sign) ? sign : JSON.stringify(sign)} = { ${meaning} }`;
  for (const { text, from, path, part } of tokensOf(source)) {
    if (path.map(({ key }) => key).join() !== `${map.table},${map.id},legend`) continue;
    if (part === "header" && text === "\n") return { from, insert: `\n${entry}` };
    if (part === "value" && text === "{")
      return { from: from + 1, insert: ` ${entry}${/^\s*\}/.test(source.slice(from + 1)) ? "" : ","}` };
  }
  const lineEnd = source.indexOf("\n", map.to);
  return { from: lineEnd < 0 ? source.length : lineEnd, insert: `\nlegend.${entry}` };
}
