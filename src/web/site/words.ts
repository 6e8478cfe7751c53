// The words that the page needs while the game is not running, from locales/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import type { StartWords } from "../page/built.ts";
import { foldersIn, rootFolder } from "./sources.ts";

const locales = join(rootFolder, "locales");

function wordsOf(language: string): StartWords {
  const word = (file: string, key: string): string => {
    let value: unknown = parse(readFileSync(join(locales, language, file), "utf8"));
    for (const part of key.split(".")) value = (value as Record<string, unknown> | undefined)?.[part];
    if (typeof value === "string") return value;
    if (language === "en") throw new Error(`locales/en/${file} has no ${key}`);
    return "";
  };
  const start = (name: string) => word("page.toml", `page.start.${name}`);
  return {
    name: word("screens.toml", "screen.title.name"),
    motto: word("screens.toml", "screen.title.motto"),
    loading: start("loading"),
    failed: start("failed"),
    needs: start("needs"),
    crashed: start("crashed"),
    taken: start("taken"),
    reload: start("reload"),
  };
}

/** By language. What a language lacks is empty. */
export function startWords(): { en: StartWords } & Record<string, StartWords> {
  return { ...Object.fromEntries(foldersIn(locales).map((code) => [code, wordsOf(code)])), en: wordsOf("en") };
}
