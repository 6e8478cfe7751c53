// Writes saves/format-N/: a sample of everything that the game, the page and the server store.
// Run it once for each new format. A released format's samples must never be frozen again.
import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { rootFolder } from "../../src/web/site/sources.ts";
import { zipOfTexts } from "../../src/web/workshop/sync/store.ts";
import { desktop, launch, newProfile } from "./support/browser.ts";
import { apiCall, type Expected, readStore, sampleLines } from "./support/samples.ts";
import { arkanum, Server } from "./support/server.ts";
import { Tab } from "./support/tab.ts";
import { makeProject, Typist } from "./support/typist.ts";

const mostLines = 2000;
const scratch = mkdtempSync(join(tmpdir(), "arkanum-"));
const saves = join(scratch, "saves");

/** Leaves the run, and slot 1, in a battle on the second level with the hero hurt. */
async function playIntoBattle(): Promise<void> {
  const game = spawn(arkanum, ["--json", "--new", "--seed", "2026", "--name", "Мира", "--save-dir", saves]);
  let count = 0;
  for await (const line of createInterface({ input: game.stdout })) {
    const { outcome, hero, screens, depth, legal } = JSON.parse(line);
    if (game.stdin.writableEnded) continue;
    if (outcome || ++count > mostLines) throw new Error("This seed reaches no such battle. Choose another.");
    const isHurt = hero.hp < hero.max_hp;
    const wishes = ["yes", "fight", ...(isHurt ? ["rest"] : []), "descend", "explore", "back", "wait"];
    if (screens.at(-1) === "battle" && depth > 1 && isHurt) game.stdin.end("save 1\n");
    else game.stdin.write(`${wishes.find((wish) => legal.includes(wish))}\n`);
  }
}

function freezeRuns(): Expected["runs"] {
  // A pack that is gone by the time the sample is opened, so that no later edit of it ends the script's wait.
  const pack = join(scratch, "riddle");
  cpSync(join(rootFolder, "data/starter"), pack, { recursive: true });
  writeFileSync(
    join(pack, "riddle.ark"),
    'on verb guess\n  tries = [1]\n  pause(ask("What am I?") & len(tries))\nendon\n',
  );
  const won = readFileSync(join(rootFolder, "golden/win_tutorial.txt"), "utf8").split("\n");
  const solo = sampleLines(saves, ["--continue"]);
  const script = sampleLines(saves, ["--pack", pack, "--new"], "east", "guess");
  sampleLines(saves, ["--pack", join(rootFolder, "data/packs/tutorial")], ...won);
  const party = sampleLines(
    saves,
    ["host", "--listen", "127.0.0.1:0", "--seed", "7"],
    "bot mage",
    "start",
    "wait",
    "wait",
    "pause",
  );
  return { solo, script, party };
}

async function freezeServer(server: Server, folder: string): Promise<Expected["server"]> {
  const { key } = await apiCall(server, {}, "keys", {});
  const { id: game, token } = await apiCall(server, { key }, "games", { name: "Mira", seed: 7 });
  const { turn } = await apiCall(server, { key, token }, `games/${game}/commands`, { line: "wait 3" });
  const made = await makeProject(server);
  const typist = await new Typist(made).saved();
  typist.text().insert(0, "# Кладенец\n");
  typist.connection.tell("chat", "Hallo");
  await typist.saved();
  typist.connection.close();
  const { id: published } = await made.store.api.json<{ id: string }>(
    "POST",
    made.store.path("publications"),
    zipOfTexts(typist.files.plain()),
  );
  execFileSync(arkanum, ["serve", "--data", server.data, "--backup", join(scratch, "copy.db")]);
  writeFileSync(join(folder, "server.db.gz"), gzipSync(readFileSync(join(scratch, "copy.db"))));
  return { key, game, token, turn, project: made.id, keys: made.keys, published };
}

async function freezeBrowser(server: Server, folder: string): Promise<Expected["browser"]> {
  const browser = await launch();
  try {
    const tab = await Tab.open(await newProfile(browser, desktop), server.url);
    await tab.enter("new", "seed 1", "name Мира", "start", "back", "wait 3");
    writeFileSync(join(folder, "browser.json.gz"), gzipSync(JSON.stringify(await readStore(tab))));
    return { name: "Мира", turn: 3 };
  } finally {
    await browser.close();
  }
}

const server = new Server(join(scratch, "server"));
try {
  await playIntoBattle();
  const slot = readFileSync(join(saves, "slot-1.json"), "utf8");
  const folder = join(rootFolder, `saves/format-${JSON.parse(slot).format}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  writeFileSync(join(folder, "slot-1.json"), slot);
  writeFileSync(join(folder, "slot-2.json"), slot.replace('"gold":', '"gold":9999'));
  rmSync(join(saves, "slot-1.json"));
  const runs = freezeRuns();
  cpSync(saves, join(folder, "saves"), { recursive: true });
  await server.start();
  const expected: Expected = {
    runs,
    server: await freezeServer(server, folder),
    browser: await freezeBrowser(server, folder),
  };
  writeFileSync(join(folder, "expected.json"), `${JSON.stringify(expected, undefined, 2)}\n`);
} finally {
  await server.kill();
  rmSync(scratch, { recursive: true });
}
