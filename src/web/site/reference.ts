// The workshop's quick reference, from the pack reference and from the pages on scripts and their doc comments.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lexer, type Token, type Tokens } from "marked";
import type { Entry } from "../workshop/built.ts";
import { rootFolder } from "./sources.ts";

const pages: [name: string, topic: Entry["topic"]][] = [
  ["modding-reference.md", "toml"],
  ["modding-levels.md", "toml"],
  ["translating.md", "messages"],
  ["scripts.md", "script"],
  ["script-reference.md", "function"],
];
/** Of no use to an author in a browser. */
const leftOut = [
  "Listings",
  "Hosting scripts in C++",
  "Speed",
  "Command words",
  "Adding a language",
  "Coverage",
  "Declaring noun forms",
];

/** Code stays between backticks. */
function plain(markdown: string): string {
  return markdown
    .replace(/\[([^\]]+)\]\([^)]+\)/g, "$1")
    .replace(/\*\*/g, "")
    .replace(/\s*\n\s*/g, " ");
}

function namesIn(markdown: string): string[] {
  return [...markdown.matchAll(/`(\w+)`/g)].map((match) => match[1] ?? "");
}

function blocksOf(token: Token): Entry["blocks"] {
  if (token.type === "paragraph") return [{ text: plain(token.text) }];
  if (token.type === "code") return [{ text: token.text, isCode: true }];
  return token.type === "list" ? (token as Tokens.List).items.map(({ text }) => ({ text: plain(text) })) : [];
}

function entriesOf(name: string, topic: Entry["topic"]): Entry[] {
  const entries: Entry[] = [];
  let section: Entry | undefined;
  for (const token of lexer(readFileSync(join(rootFolder, "docs/authors", name), "utf8"))) {
    if (token.type === "heading" && token.depth > 1) {
      const title = plain(token.text);
      const names = topic === "function" && token.depth === 3 ? [title] : namesIn(title);
      section = leftOut.includes(title) ? undefined : { topic, section: title, title, names, blocks: [] };
      if (section) entries.push(section);
    } else if (section && token.type === "table") {
      for (const [first, ...rest] of (token as Tokens.Table).rows) {
        const text = rest.map((cell) => plain(cell.text)).filter(Boolean);
        const title = plain(first?.text ?? "");
        entries.push({
          topic,
          section: section.title,
          title,
          names: namesIn(title),
          blocks: [{ text: text.join(" · ") }],
        });
      }
    } else {
      section?.blocks.push(...blocksOf(token));
    }
  }
  return entries.filter(({ blocks }) => blocks.length > 0);
}

export function reference(): Entry[] {
  return pages.flatMap(([name, topic]) => entriesOf(name, topic));
}
