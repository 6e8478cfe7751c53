// All that passes between the page and the module: module/messages.hpp is the other end, and explains each.

import type { Checked, Played, Schema } from "../../workshop/tools/answers.ts";
import type { Frame, SpecialKey } from "./game.ts";

type Empty = Record<string, never>;

export interface Change {
  kind: "write" | "append" | "remove" | "create_folder" | "lock" | "unlock";
  path: string;
  offset?: number;
}

export type Trouble = "unreachable" | "timed_out" | "too_large";

export interface Start {
  mode?: "plain" | "json" | "narrate";
  languages?: readonly string[];
  seed?: number;
  new_run?: { class?: string; scenario?: string };
  url?: string;
  name?: string;
  server?: string;
  columns?: number;
  rows?: number;
  touch?: boolean;
  reduced_motion?: boolean;
  is_early?: boolean;
}

export interface ToModule {
  change: Change;
  add_part: { name: string };
  add_pack: { name: string; shipped: boolean };
  start: Start;
  character: { code: number };
  special: { key: SpecialKey; shift: boolean };
  line: Empty;
  paste: Empty;
  prompt_cancelled: Empty;
  click: { x: number; y: number; button: string };
  hover: { x?: number; y?: number };
  button: { index: number };
  resize: { columns: number; rows: number };
  timer: Empty;
  end: Empty;
  complete: Empty;
  say: { key: string; arguments: { name: string; number?: number; text?: string }[] };
  open_file: { name: string };
  offer_run_file: Empty;
  set_sound: { on: boolean };
  get_asset: { name: string };
  reload: Empty;
  unpack: { name: string };
  check: { language: string };
  get_schema: Empty;
  simulate: { seed: number };
  get_report: Empty;
  link: { link: number; news: "connected" | "received" | "closed" };
  fetched: { call: number; status?: number; retry_after?: number; trouble?: Trouble };
}

export interface ToPage {
  change: Change;
  frame: Omit<Frame, "cells">;
  print: Empty;
  refuse: Empty;
  answer: { texts?: string[] };
  asset: { type?: string };
  unpacked: { path: string };
  checked: Checked;
  schema: Schema;
  played: Played;
  wake: { milliseconds?: number };
  connect: { link: number; url: string };
  send: { link: number };
  close: { link: number };
  fetch: { call: number; method: "get" | "post"; url: string; key: string; most_bytes: number; seconds: number };
  cancel_fetch: { call: number };
  download: { name: string };
  share: { url: string };
  pick_file: Empty;
  visit: { url: string };
}

export type Bytes = Uint8Array<ArrayBuffer>;
export type Send = <Tag extends keyof ToModule>(tag: Tag, message: ToModule[Tag], bytes?: Uint8Array | string) => void;
/** None may send the module anything before it returns. */
export type Handlers = { [Tag in keyof ToPage]?: (message: ToPage[Tag], bytes: Bytes) => void };
