// Highlighting of TOML and of scripts.
import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { endingOf } from "../sync/files.ts";

export const keywords = (
  "and break continue else elseif endfun endif endon false for fun global if in mod next not on or print " +
  "return step then to true wend while"
).split(" ");

function scriptToken(stream: StringStream): string | null {
  if (stream.match(/^'.*/)) return "comment";
  if (stream.match(/^"(?:\\.|[^"\\])*"?/)) return "string";
  if (stream.match(/^\d+/)) return "number";
  if (stream.match(/^[\p{L}_][\p{L}\p{N}_]*/u)) {
    if (keywords.includes(stream.current().toLowerCase())) return "keyword";
    return stream.peek() === "(" ? "propertyName" : null;
  }
  stream.next();
  return null;
}

const scriptLanguage = StreamLanguage.define({
  token: scriptToken,
  languageData: { commentTokens: { line: "'" }, closeBrackets: { brackets: ["(", "[", "{", '"'] } },
});

// In a map a bracket or a quote is one cell, so nothing is closed for the author.
const tomlLanguage = StreamLanguage.define({
  ...toml,
  languageData: { commentTokens: { line: "#" }, closeBrackets: { brackets: [] } },
});

export type FileKind = "script" | "manifest" | "messages" | "definitions" | "other";

export function kindOf(path: string): FileKind {
  if (endingOf(path) !== ".toml") return endingOf(path) === ".ark" ? "script" : "other";
  return path === "pack.toml" ? "manifest" : path.startsWith("locales/") ? "messages" : "definitions";
}

const style = HighlightStyle.define([
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.number, class: "code-number" },
  { tag: [tags.keyword, tags.atom], class: "code-keyword" },
  { tag: tags.propertyName, class: "code-name" },
]);

export function highlighting(kind: FileKind): Extension {
  return kind === "other" ? [] : [kind === "script" ? scriptLanguage : tomlLanguage, syntaxHighlighting(style)];
}
