// What the build tells the page.

/** The words that are needed while the game is not running. */
export type StartWords = Record<
  "name" | "motto" | "loading" | "failed" | "needs" | "crashed" | "taken" | "reload",
  string
>;

export interface Built {
  /** URLs are relative to the page. */
  module: string;
  /** Of the built-in content. */
  parts: { name: string; url: string }[];
  packs: { name: string; url: string }[];
  words: { en: StartWords } & Record<string, StartWords>;
}
