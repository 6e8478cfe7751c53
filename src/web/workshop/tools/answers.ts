// What the game's module tells the workshop: module/workshop/ is the other end.

/** Lines and columns count from 1, and columns in code points. A line of 0 is the whole file. */
export interface Location {
  file: string;
  line: number;
  column: number;
}

export type Problem = Location & { cause: string };

/** What a sign on a map stands for. */
export interface Sign {
  sign: string;
  table: string;
  id: string;
  spot?: string;
}

export interface Definition {
  id: string;
  name?: string;
  glyph?: string;
  colour?: string;
  /** These three are there only for the definitions of packs. */
  at?: Location;
  legend?: Sign[];
  /** The places that a place leads to. */
  ways?: string[];
}

export interface Outline {
  /** The pack's own. */
  language: string;
  start: string;
  /** What every map may use. */
  legend: Sign[];
  tables: Record<string, Definition[]>;
  messages: string[];
}

export interface Checked {
  problems: Problem[];
  /** Only if the project can be played. */
  outline?: Outline;
}

/** What a key takes, or each entry if it takes a list. Structs are named by their index. */
export interface Field {
  words?: string[];
  /** A table of definitions, or `message`, `picture` or `sound`. */
  ids?: string;
  flag?: boolean;
  /** The kind of an effect, whose own keys stand beside this one. */
  effect?: boolean;
  struct?: number;
  /** A table with a struct under each of any keys. */
  each?: number;
}

export interface Schema {
  tables: Record<string, number>;
  effects: Record<string, number>;
  structs: Record<string, Field>[];
  hooks: string[];
}

/** One bot's run. */
export interface Played {
  outcome: "won" | "died" | "stalled";
  turns: number;
  killer?: string;
  route: string[];
}
