// What the build tells the workshop. URLs are relative to its page.

export interface WorkshopBuilt {
  tools: string;
  reference: string;
  starter: string;
  /** The shipped adventures, with their titles by language. */
  starts: { url: string; titles: Record<string, string> }[];
  /** By language. */
  words: Record<string, { name: string; url: string }>;
}

/** Of the quick reference: a section, or a row of one of its tables. */
export interface Entry {
  topic: "toml" | "messages" | "script" | "function";
  section: string;
  title: string;
  /** The keys, words or functions that it is about. */
  names: string[];
  /** In a text, code is between backticks. */
  blocks: { text: string; isCode?: boolean }[];
}

declare const BUILT: WorkshopBuilt;

export const built = (): WorkshopBuilt => BUILT;
