// The page's own words, which come from locales/.
import type { Built, StartWords } from "../built.ts";
import type { Game } from "../engine/game.ts";

export type Say = Game["say"];

function each(attribute: string, use: (target: Element, key: string) => void): void {
  for (const target of document.querySelectorAll(`[${attribute}]`)) use(target, target.getAttribute(attribute) ?? "");
}

/** Shows the words that are built into the page, in the first of these languages that it has, and gives them. */
export function useStartWords(all: Built["words"], languages: readonly string[]): StartWords {
  const codes = languages.map((language) => language.toLowerCase().replace(/-.*/, ""));
  const code = codes.find((one) => Object.hasOwn(all, one)) ?? "en";
  const translated = Object.entries(all[code] ?? {}).filter(([, text]) => text);
  const words: StartWords = { ...all.en, ...Object.fromEntries(translated) };
  document.documentElement.lang = code;
  document.title = words.name;
  each("data-start", (target, key) => target.replaceChildren(words[key as keyof StartWords]));
  return words;
}

/** Names the elements that say which message they want. */
export function useGameWords(say: Say): void {
  each("data-word", (target, key) => target.replaceChildren(say(key)));
  each("data-label", (target, key) => target.setAttribute("aria-label", say(key)));
  each("data-tip", (target, key) => target.setAttribute("title", say(key)));
  each("data-placeholder", (target, key) => target.setAttribute("placeholder", say(key)));
}
