// What the build tells the page.

/** The words that are needed while the game is not running. */
export type StartWords = Record<
  "name" | "motto" | "loading" | "failed" | "needs" | "crashed" | "taken" | "reload",
  string
>;

export interface Built {
  /** URLs are relative to the page. */
  module: string;
  packs: { name: string; url: string }[];
  words: { en: StartWords } & Record<string, StartWords>;
}
