// What freezing the samples in saves/ and opening them again share.
import { execFileSync } from "node:child_process";
import type { Role } from "../../../src/web/workshop/sync/api.ts";
import { arkanum, type Server } from "./server.ts";
import type { Tab } from "./tab.ts";

/** What no update may change of a run. */
export type Facts = Record<string, unknown>;

export interface Expected {
  runs: Record<"solo" | "script" | "party", Facts>;
  /** These keys open only the sample. */
  server: {
    key: string;
    game: string;
    token: string;
    turn: number;
    project: string;
    keys: Record<Role, string>;
    published: string;
  };
  browser: { name: string; turn: number };
}

/** The records of the page's IndexedDB. */
export type Store = [key: [string, number], bytes: number[]][];

export function sampleLines(saves: string, options: string[], ...lines: string[]): Facts {
  const input = lines.map((line) => `${line}\n`).join("");
  const output = execFileSync(arkanum, [...options, "--json", "--save-dir", saves], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const { ok, seed, turn, place, hero, prompt, room } = JSON.parse(output.trim().split("\n").at(-1) ?? "");
  const { name, x, y, hp, gold } = hero ?? {};
  return {
    ok,
    seed,
    turn,
    place,
    name,
    x,
    y,
    hp,
    gold,
    question: prompt?.question.text ?? "",
    seats: room?.seats.length ?? 1,
  };
}

export async function apiCall(
  server: Server,
  { key, token }: { key?: string; token?: string },
  path: string,
  body?: object,
) {
  const headers = {
    "Content-Type": "application/json",
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(token && { "Arkanum-Seat": token }),
  };
  const response = await fetch(`${server.url}/api/${path}`, {
    headers,
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function readStore({ page }: Tab): Promise<Store> {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((answer) => request.addEventListener("success", () => answer(request.result)));
    const files = (await done(indexedDB.open("arkanum"))).transaction("files").objectStore("files");
    const [keys, pieces] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
    return pieces.map((bytes, index): Store[number] => [keys[index] as [string, number], [...bytes]]);
  });
}

/** As the page that wrote them made its database. The tab must be at the site's origin, and not in the game. */
export function writeStore({ page }: Tab, store: Store): Promise<unknown> {
  return page.evaluate((records) => {
    const request = indexedDB.open("arkanum", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("owners");
      const files = request.result.createObjectStore("files");
      for (const [key, bytes] of records) files.put(new Uint8Array(bytes), key);
    };
    return new Promise((done) => request.addEventListener("success", () => done(request.result.close())));
  }, store);
}
