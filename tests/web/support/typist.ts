// A member of a project without a browser, on the page's own code for keeping in step.
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { NodeWebSocket, Y } from "../../../src/web/site/packages.ts";
import { filesUnder, rootFolder } from "../../../src/web/site/sources.ts";
import { Api, type Role } from "../../../src/web/workshop/sync/api.ts";
import { Connection, type News } from "../../../src/web/workshop/sync/connection.ts";
import { Files, type PlainFile } from "../../../src/web/workshop/sync/files.ts";
import { Store } from "../../../src/web/workshop/sync/store.ts";
import type { Server } from "./server.ts";
import { eventually } from "./tab.ts";

// Node 18 has neither as a global.
for (const [name, value] of Object.entries({ WebSocket: NodeWebSocket, crypto: webcrypto }))
  Object.defineProperty(globalThis, name, { value, configurable: true });

export function filesOf(folder: string): PlainFile[] {
  const root = join(rootFolder, folder);
  return filesUnder(root).map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));
}

export interface Made {
  server: Server;
  id: string;
  keys: Record<Role, string>;
  /** With the owner's key. */
  store: Store;
  link(role: Role): string;
}

export async function makeProject(server: Server, files = filesOf("data/starter")): Promise<Made> {
  const { id, key } = await new Api(server.workshop).json<{ id: string; key: string }>("POST", "projects", {
    name: "The Well",
  });
  const store = new Store(new Api(server.workshop, key), id);
  await store.startFrom(files, "Maker");
  const keyOf = async (role: Role) => (await store.api.json<{ key: string }>("POST", store.path("keys"), { role })).key;
  const keys = { owner: key, writer: await keyOf("writer"), reader: await keyOf("reader") };
  return { server, id, keys, store, link: (role) => `${server.workshop}#${id}/${keys[role]}` };
}

export class Typist {
  readonly files = new Files();
  readonly connection: Connection;
  readonly news: News[] = [];
  readonly states: string[] = [];

  constructor({ server, id, keys }: Made, role: Role = "writer", name = "Typist") {
    this.connection = new Connection(
      new Api(server.workshop, keys[role]),
      this.files.doc,
      { project: id, name, role },
      {
        news: (news) => this.news.push(news),
        state: (state) => this.states.push(state),
        epoch: () => {},
        otherEpoch: () => this.states.push("other epoch"),
        damaged: () => this.states.push("damaged"),
      },
    );
  }

  async saved(): Promise<this> {
    await eventually("all to be saved", () => this.connection.state === "saved");
    return this;
  }

  text(path = "adventure.toml"): Y.Text {
    const body = this.files.at(path)?.body;
    if (!(body instanceof Y.Text)) throw new Error(`The project has no ${path}.`);
    return body;
  }
}

/** Seeded: a whole number below the bound. */
export function dice(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}
