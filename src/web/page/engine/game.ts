// What the page sees of the game: inputs go in, and frames come out once their turns are stored.

export interface Point {
  x: number;
  y: number;
}

export type SpecialKey =
  | "up"
  | "down"
  | "left"
  | "right"
  | "home"
  | "end"
  | "page_up"
  | "page_down"
  | "centre"
  | "enter"
  | "escape"
  | "tab"
  | "back_tab"
  | "backspace"
  | "delete"
  | "insert"
  | `f${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12}`;

/** Positions are in cells. */
export type Input =
  /** One code point as typed. Ctrl-A is 1. */
  | { type: "character"; code: number }
  | { type: "special"; key: SpecialKey; shift: boolean }
  | { type: "line"; text: string }
  | { type: "prompt_cancelled" }
  | { type: "click"; at: Point; button: "left" | "right" | "wheel_up" | "wheel_down" }
  | { type: "hover"; at?: Point }
  /** The index is into the `buttons` of the last frame. */
  | { type: "button"; index: number }
  | { type: "resize"; columns: number; rows: number }
  /** An invite, or a link to a challenge or a run. Other text is ignored. */
  | { type: "paste"; text: string };

/** A cell is four numbers: its glyph, its ink and its paper as 0xRRGGBB, and these flags. */
export const cellLength = 4;
export const cellFlags = { bold: 1, dim: 2, underline: 4, tile: 8 } as const;
/** The glyph of the right half of a tile, or of a wide character. */
export const coveredGlyph = 0;
/** From here on, a glyph is an index into the frame's `clusters`. */
export const firstCluster = 0x110000;

export interface Choice {
  label: string;
  /** To be fed as a line, or put into the command field if it `opensPrompt`. */
  line: string;
  /** Empty if it has none. */
  key: string;
  value: string;
  detail: string;
  group: string;
  enabled: boolean;
  opensPrompt: boolean;
  look?: { glyph: string; colour: number };
}

/** The top screen in words. */
export interface Page {
  title: string;
  text: { text: string; colour: number }[];
  table: { name: string; value: string; colour: number }[];
  /** The table's values stand before their names, as keys and signs do. */
  valuesLead: boolean;
  /** As a log does. */
  startsAtEnd: boolean;
  choices: Choice[];
  selected: number;
  /** It holds all that the screen shows. */
  tellsAll: boolean;
}

/** One of a pack's assets. */
export interface Picture {
  name: string;
  caption: string;
}

/** A script has stopped. The file begins with the id of its pack. */
export interface Failure {
  file: string;
  line: number;
  cause: string;
}

export interface Frame {
  columns: number;
  rows: number;
  cells: Uint32Array;
  clusters: string[];
  cursor?: Point;
  /** The theme's colours by role, such as `plain`, `quiet`, `title`, `key`, `border`, `selected` and `danger`. */
  colours: Record<string, { ink: number; paper: number }>;
  language: string;
  settings: { animation: boolean; sound: boolean };
  /** Their names, the bottom one first. */
  screens: string[];
  page?: Page;
  /** Those since the frame before. */
  messages: { text: string; colour: number }[];
  buttons: { label: string; kind: "main" | "action" | "back" | "more" }[];
  takesDirections: boolean;
  /** What is new, for a screen reader. */
  narration: string[];
  sounds: string[];
  /** Of the place, and of the dialogue. */
  picture?: Picture;
  portrait?: Picture;
  /** The sounds that a pack has played since the frame before. Music with no name is silence. */
  cues?: { name?: string; music: boolean }[];
  failures?: Failure[];
  /** The fingerprint of the game's content. */
  content?: string;
  /** The world waits for the player, who may not be looking. */
  rings: boolean;
  /** Let the player finish this text, then feed a `line` or `prompt_cancelled`. */
  prompt?: string;
  /** There is a run that `offerRunFile` can give. */
  hasRun: boolean;
  /** Of the state of the game that is shown. */
  hash?: string;
}

export type StorageState =
  | { state: "kept" }
  /** The browser has not promised to keep the saves, and may clear them. */
  | { state: "evictable" }
  /** The last turns are only in memory. The game goes on, and tries again. */
  | { state: "failing"; cause: string }
  /** Another tab has taken over this tab's run. The game has stopped, and lost no turn that it showed. */
  | { state: "taken" };

export interface Listener {
  /** None is left out, so several may come for one animation frame. */
  frame(frame: Frame): void;
  /** On every change, from the first saved turn on. */
  storage(state: StorageState): void;
  download(name: string, bytes: Uint8Array): void;
  share(link: string): void;
  pickFile(): void;
  /** An invite to a room at another address. All is stored by now. */
  visit(url: string): void;
  /** The rest of the content has not come. */
  failed(cause: unknown): void;
  /** The game has stopped on a fault of its own. */
  crashed(cause: unknown): void;
}

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export interface Options {
  /** The request for the module, to be started as early as possible. */
  module: Promise<Response>;
  /** The packs that come with the game, as zips. */
  packs: Promise<NamedBytes[]>;
  /** Of the built-in content: those that the title needs, and the rest, which are asked for once it is up. */
  firstParts: Promise<NamedBytes[]>;
  otherParts(): Promise<NamedBytes[]>;
  /** A pack to play with, as a zip. */
  adventure?: Promise<Uint8Array | undefined>;
  /** Nothing is stored, and no saves are read. */
  inMemory?: boolean;
  /** The page's whole URL, which may be an invite or a link to a run. */
  url: string;
  /** The URL of the server behind the page, if there is one. */
  server?: Promise<string | undefined>;
  /** The preferred first. */
  languages: readonly string[];
  columns: number;
  rows: number;
  touch: boolean;
  reducedMotion: boolean;
}

export interface Game {
  feed(input: Input): void;
  /** The whole lines that a typed start could become. */
  completions(start: string): string[];
  /** A message of locales/, in the player's language. */
  say(key: string, values?: Record<string, string | number>): string;
  /** A run, a recording, or a pack as a zip. */
  openFile(name: string, bytes: Uint8Array): void;
  /** Through the listener's `download`. */
  offerRunFile(): void;
  setSound(on: boolean): void;
  /** Of the packs in play. */
  asset(name: string): Blob | undefined;
  /** Only for its assets. */
  addPack(name: string, zip: Uint8Array): void;
  /** These three are for the workshop, and take its project as a zip. */
  playProject(zip: Uint8Array, seed: number): void;
  reloadProject(zip: Uint8Array): void;
  joinProject(zip: Uint8Array, invite: string, name: string): void;
}

export type StartGame = (options: Options, listener: Listener) => Promise<Game>;
