// What a file of workshop tests shares: one browser, and for each test a server and its visitors.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Browser } from "../../../src/web/site/packages.ts";
import type { Role } from "../../../src/web/workshop/sync/api.ts";
import { Author } from "./author.ts";
import { type Device, launch } from "./browser.ts";
import type { Server } from "./server.ts";
import { startServer } from "./terminal.ts";
import { type Made, makeProject } from "./typist.ts";

interface Visit {
  server: Server;
  /** The starter pack. */
  made: Made;
  enter(role: Role, name: string, device?: Device): Promise<Author>;
  open(url: string | URL, device?: Device): Promise<Author>;
}

let launched: Promise<Browser> | undefined;
after(async () => (await launched)?.close());

/** It also fails if a page has had an error other than a request that the server refused or did not answer. */
export function workshopTest(name: string, body: (visit: Visit) => Promise<void>): void {
  test(name, async () => {
    launched ??= launch();
    const browser = await launched;
    const server = await startServer();
    const made = await makeProject(server);
    const authors: Author[] = [];
    const keep = (author: Author) => {
      authors.push(author);
      return author;
    };
    try {
      await body({
        server,
        made,
        enter: (role, own, device) => Author.enter(browser, made.link(role), own, device).then(keep),
        open: (url, device) => Author.open(browser, url, device).then(keep),
      });
      const problems = authors.flatMap(({ tab }) => tab.problems);
      assert.deepEqual(
        problems.filter((one) => !/Failed to load resource|WebSocket connection|fetching the script/.test(one)),
        [],
      );
    } finally {
      await Promise.all(browser.contexts().map((profile) => profile.close()));
      await server.kill();
    }
  });
}
