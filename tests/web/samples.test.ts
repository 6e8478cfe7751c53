// The frozen samples in saves/ open whole, and play on.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "../../src/web/site/packages.ts";
import { foldersIn, rootFolder } from "../../src/web/site/sources.ts";
import { Api } from "../../src/web/workshop/sync/api.ts";
import { Store } from "../../src/web/workshop/sync/store.ts";
import { apiCall, type Expected, sampleLines, writeStore } from "./support/samples.ts";
import { Server } from "./support/server.ts";
import { browserTest } from "./support/suite.ts";
import { runGame, scratchFolder } from "./support/terminal.ts";
import { Typist } from "./support/typist.ts";

/** Keys and games lapse when they are not used. */
const asIfUsedToday = `
import sqlite3, sys, time
with sqlite3.connect(sys.argv[1]) as database:
    for change in ("keys SET used", "games SET played"):
        database.execute(f"UPDATE {change} = ?", [int(time.time())])`;

const formats = foldersIn(join(rootFolder, "saves")).filter(
  (name) => name.startsWith("format-") && name !== "format-1",
);
test("there are samples", () => assert.ok(formats.length > 0));

for (const format of formats) {
  const folder = join(rootFolder, "saves", format);
  const expected: Expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  const unpacked = (name: string) => gunzipSync(readFileSync(join(folder, name)));

  test(`${format}: a run, a paused script, a party's run and the hall`, () => {
    const saves = scratchFolder();
    cpSync(join(folder, "saves"), saves, { recursive: true });
    const { solo, script, party } = expected.runs;
    assert.deepEqual(sampleLines(saves, [], "runs", "resume 1"), solo);
    assert.equal(sampleLines(saves, ["--continue"], "wait!").turn, Number(solo.turn) + 1);
    assert.deepEqual(sampleLines(saves, [], "runs", "resume 2"), script);
    assert.equal(sampleLines(saves, ["--continue"], "reply moss").question, "moss1");
    assert.deepEqual(sampleLines(saves, ["host", "--listen", "127.0.0.1:0", "--continue"]), party);
    assert.match(runGame(["--save-dir", saves], "hall", "morgue 3"), /Victory/);
    assert.ok(!existsSync(join(saves, "set-aside")));
  });

  test(`${format}: the server's games, projects, chat and gallery`, async () => {
    const server = new Server(scratchFolder());
    writeFileSync(join(server.data, "arkanum.db"), unpacked("server.db.gz"));
    execFileSync("python3", ["-c", asIfUsedToday, join(server.data, "arkanum.db")]);
    await server.start();
    const { game, turn, project, keys, published } = expected.server;
    const store = new Store(new Api(server.workshop, keys.owner), project);
    const typist = new Typist({ server, id: project, keys, store, link: () => "" });
    try {
      assert.equal(
        (await apiCall(server, expected.server, `games/${game}/commands`, { line: "wait!" })).turn,
        turn + 1,
      );
      assert.match((await typist.saved()).text().toString(), /^# Кладенец\n\[campaign/);
      assert.match(JSON.stringify(typist.news), /"text":"Hallo"/);
      assert.ok("pack.toml" in unzipSync(await store.api.bytes("GET", `gallery/${published}`)));
    } finally {
      typist.connection.close();
      await server.kill();
    }
  });

  browserTest(`${format}: the browser's store`, async ({ host, blank }) => {
    const tab = await blank();
    await tab.page.goto(`${host.url}host.json`);
    await writeStore(tab, JSON.parse(unpacked("browser.json.gz").toString()));
    await tab.visit(host.url);
    const { lines } = await tab.enter("continue", "wait!");
    assert.match(lines.join("\n"), new RegExp(`${expected.browser.name}.*Turn ${expected.browser.turn + 1}\\b`, "s"));
    // The browser asks for an icon beside any file that it shows.
    tab.problems.splice(0, Number.POSITIVE_INFINITY, ...tab.problems.filter((problem) => !problem.includes("404")));
  });
}
