// From the checker's lines and code points to the editor's offsets, which count UTF-16 units.
import type { Text } from "@codemirror/state";
import type { Location } from "../tools/answers.ts";

/** It covers the word or string that begins there, or the line if no column is known. */
export function rangeOf(text: Text, { line, column }: Omit<Location, "file">): { from: number; to: number } {
  const row = text.line(Math.min(Math.max(line, 1), text.lines));
  if (column === 0) return { from: row.from + row.text.search(/\S|$/), to: row.to };
  const start = [...row.text].slice(0, column - 1).join("").length;
  const word = /^(?:"[^"]*"|[\p{L}\p{N}_.]+|.)/u.exec(row.text.slice(start))?.[0] ?? "";
  return { from: row.from + start, to: row.from + start + word.length };
}
