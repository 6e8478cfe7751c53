// The entries of the quick reference, and which of them is about a word.
import { fetchFile } from "../../page/host.ts";
import { built, type Entry } from "../built.ts";
import type { Token } from "./toml_context.ts";

let loading: Promise<Entry[]> | undefined;

/** Empty while the server is out of reach. */
export function manual(): Promise<Entry[]> {
  loading ??= fetchFile(built().reference)
    .then((response) => response.json())
    .catch(() => {
      loading = undefined;
      return [];
    });
  return loading;
}

/** The sections that explain the keys of tables which many definitions share. */
const sectionsOfKey: Record<string, string[]> = {
  legend: ["Maps"],
  map: ["Maps"],
  when: ["Conditions"],
  done: ["Conditions"],
  triggers: ["Triggers"],
  effects: ["Effects", "Effects on each cell", "Effects that happen once"],
  descriptions: ["Descriptions"],
  stages: ["Descriptions"],
  stats: ["Stats"],
  traits: ["Traits"],
};

/** The nearest first: what is said of the word, then of the keys and the table around it. */
export function aboutToml(entries: Entry[], { path }: Token, word: string, isManifest: boolean): Entry[] {
  const own = entries.filter(({ topic }) => topic === "toml");
  if (isManifest) return own.filter(({ section }) => section === "The manifest");
  const [table = "", , ...keys] = path.map(({ key }) => key);
  const sections = [...keys.toReversed().flatMap((key) => sectionsOfKey[key] ?? []), `\`${table}\``];
  const rank = ({ section }: Entry) => (sections.includes(section) ? sections.indexOf(section) : sections.length);
  const words = [
    word,
    ...path
      .slice(2)
      .flatMap(({ key, effect }) => (effect ? [key, effect] : key))
      .reverse(),
  ];
  const named = words.flatMap(
    (one) => own.filter(({ names }) => names.includes(one)).sort((a, b) => rank(a) - rank(b))[0] ?? [],
  );
  const around = sections.flatMap((wanted) => own.filter(({ section }) => section === wanted));
  return [...new Set([...named, ...around])];
}

export function aboutScript(entries: Entry[], words: string[]): Entry[] {
  const own = entries.filter(({ topic }) => topic === "script" || topic === "function");
  const named = words.flatMap((word) => own.filter(({ names }) => names.includes(word.toLowerCase())));
  return named.length > 0 ? [...new Set(named)] : own.filter(({ topic }) => topic === "script");
}
