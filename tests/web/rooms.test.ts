// A browser and a terminal in one room, hosted by a player or by the server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { browserTest } from "./support/suite.ts";
import type { Tab } from "./support/tab.ts";
import { runGame, scratchFolder, startServer, Terminal } from "./support/terminal.ts";

const host = (...options: string[]) => new Terminal("host", "--listen", "127.0.0.1:0", "--name", "Ada", ...options);
const inviteOf = async (member: Terminal) => (await member.first).room?.invite ?? "";

/** The shortest of a few games of two bots. With ARKANUM_WHOLE_GAME set, the first that they win. */
function recordedGame() {
  const folder = scratchFolder();
  const rank = process.env.ARKANUM_WHOLE_GAME ? "0" : "10";
  const games: { seed: number; commands: number; outcome: string }[] = runGame([
    "--simulate",
    "12",
    "--party",
    "2",
    "--rank",
    rank,
    "--json",
    "--keep",
    folder,
  ])
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const game =
    rank === "0" ? games.find(({ outcome }) => outcome === "won") : games.sort((a, b) => a.commands - b.commands)[0];
  assert.ok(game);
  const lines = readFileSync(join(folder, `${game.seed}.txt`), "utf8").split("\n");
  return {
    ...game,
    rank,
    classes: lines.filter((line) => line.startsWith("class ")).map((line) => line.slice("class ".length)),
    lines: lines.slice(lines.indexOf("start") + 1).filter((line) => line && !line.startsWith("#")),
  };
}

/** Through the command field, without a round trip for each key. Gives the hash that it leads to. */
function submit(tab: Tab, line: string, hash: string | undefined): Promise<string | undefined> {
  return tab.page.evaluate(
    async (wanted) => {
      const until = async (holds: () => boolean) => {
        while (!holds()) await new Promise((seen) => addEventListener("arkanum-frame", seen, { once: true }));
      };
      await until(() => window.lastFrame?.hash === wanted.hash);
      const field = document.getElementById("command") as HTMLInputElement;
      field.value = wanted.line;
      field.form?.requestSubmit();
      await until(() => window.lastFrame?.hash !== wanted.hash);
      return window.lastFrame?.hash;
    },
    { line, hash },
  );
}

browserTest("a browser and a terminal play one room to the end, on the same hashes", async ({ open }) => {
  const game = recordedGame();
  const [first = "", second = ""] = game.classes;
  const terminal = host("--seed", String(game.seed), "--rank", game.rank, "--class", first, "--bucket", "1");
  // As on a home network.
  const tab = await open((await inviteOf(terminal)).replace("127.0.0.1", "home.test"));
  await tab.until("the lobby", ({ page }) => page?.choices.some(({ line }) => line.startsWith("name")));
  await tab.enter(`class ${second}`);
  let { hash } = await terminal.ask("start");
  for (const line of game.lines) {
    if (line.startsWith("@2 ")) {
      hash = await submit(tab, line.slice("@2 ".length), hash);
      assert.equal((await terminal.ask("sync")).hash, hash, line);
    } else {
      const answer = await terminal.ask(line);
      assert.ok(answer.ok, `${line}: ${answer.messages}`);
      hash = answer.hash;
    }
  }
  await tab.until("the end", (seen) => seen.hash === hash);
  assert.equal((await terminal.ask("sync")).outcome, game.outcome);
});

browserTest("a tab that is loaded again takes its seat back, and chat stays text", async ({ open }) => {
  const terminal = host();
  const tab = await open(await inviteOf(terminal));
  await terminal.until("a guest", ({ room }) => room?.seats.length === 2);
  await terminal.ask("start");
  await tab.until("the game", ({ hash }) => hash);
  await tab.reload();
  const { hash } = await terminal.until("the return", ({ room }) => room?.seats.every(({ away }) => !away));
  await tab.until("the game", (seen) => seen.hash === hash || seen.hash === terminal.frames.at(-1)?.hash);
  assert.equal((await terminal.ask("sync")).room?.seats.length, 2);

  await terminal.ask('chat <img id="made" src=x>');
  await tab.hears(/<img id="made" src=x>/);
  assert.equal(await tab.page.locator("#made").count(), 0);
});

browserTest("a watch link looks on, and takes no seat", async ({ open }) => {
  const terminal = host();
  const { hash, room } = await terminal.ask("start");
  const tab = await open(room?.watch);
  await tab.until("the game", (seen) => seen.hash === hash);
  assert.equal((await terminal.ask("sync")).room?.seats.length, 1);
});

browserTest("an invite to another address leads to that room's page", async ({ open }) => {
  const terminal = host();
  const invite = await inviteOf(terminal);
  const tab = await open();
  await tab.paste(invite);
  await tab.page.waitForURL(invite);
  await terminal.until("a guest", ({ room }) => room?.seats.length === 2);
});

browserTest("with a server behind it, the page opens rooms, lists them and has the boards", async ({ open }) => {
  const server = (await startServer()).url;
  const tab = await open(server);
  await tab.enter("online", "host", "start");
  const lobby = await tab.until("the lobby", ({ page }) => page?.choices.some(({ line }) => line === "bot"));
  const invite = /http:\/\/[\w.:/-]+/.exec(JSON.stringify(lobby.page))?.[0] ?? "";

  const other = await open(server);
  await other.enter("online", "rooms");
  await other.until("the room", ({ page }) => page?.choices.some(({ line }) => line === "join 1"));
  await other.enter("back", "daily");
  await other.onScreen("board");

  const terminal = new Terminal("join", invite);
  await terminal.first;
  await tab.enter("start");
  const { hash } = await terminal.until("the game", (frame) => frame.hash);
  await tab.until("the same game", (seen) => seen.hash === hash);
  await other.enter("back", "live");
  await other.until("the game", ({ page }) => page?.choices.some(({ line }) => line === "watch 1"));
  await other.enter("watch 1");
  await other.until("the same game", (seen) => seen.hash === hash);
});
