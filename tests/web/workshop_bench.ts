// Measures the workshop: a room full of typists, underlining, playing, and opening a project with a long history.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep, setImmediate as yieldNow } from "node:timers/promises";
import { type Browser, Y } from "../../src/web/site/packages.ts";
import type { PlainFile } from "../../src/web/workshop/sync/files.ts";
import { readEdits } from "../../src/web/workshop/sync/log.ts";
import { Author } from "./support/author.ts";
import { launch } from "./support/browser.ts";
import { share } from "./support/figures.ts";
import { Server } from "./support/server.ts";
import { eventually } from "./support/tab.ts";
import { dice, filesOf, type Made, makeProject, Typist } from "./support/typist.ts";

const typistCount = 30;
const keysASecond = 5;
const typingSeconds = 10;
const editsBehind = 100_000;
const rounds = 9;

function report(what: string, milliseconds: number, target?: number): void {
  const verdict = target ? `${target}: ${milliseconds <= target ? "met" : "MISSED"}` : "";
  console.log(`| ${`${what}, ms`.padEnd(64)} | ${milliseconds.toFixed(0).padStart(6)} | ${verdict} |`);
}

/** From each key to its place in every other copy. All copies share this process, so it includes their work. */
async function timeTypists(made: Made): Promise<void> {
  const typists = await Promise.all(Array.from({ length: typistCount }, () => new Typist(made).saved()));
  const typedAt = new Map<string, number>();
  const delays: number[] = [];
  for (const { files } of typists)
    files.doc.on("afterTransaction", ({ local, beforeState, afterState }) => {
      for (const [client, end] of local ? [] : afterState)
        for (let clock = beforeState.get(client) ?? 0; clock < end; ++clock)
          delays.push(performance.now() - (typedAt.get(`${client} ${clock}`) ?? 0));
    });
  const roll = dice(1);
  const type = async (typist: Typist) => {
    const { doc } = typist.files;
    for (let key = 0; key < keysASecond * typingSeconds; ++key) {
      await sleep(roll(2000 / keysASecond));
      typedAt.set(`${doc.clientID} ${Y.getState(doc.store, doc.clientID)}`, performance.now());
      typist.text().insert(roll(typist.text().length), "x");
    }
  };
  await Promise.all(typists.map(type));
  await eventually("equal copies", () => new Set(typists.map((one) => one.text().toString())).size === 1);
  for (const one of typists) one.connection.close();
  report(`An edit reaches the others of ${typistCount} typists: median`, share(delays, 0.5), 50);
  report("The same at the 99th percentile", share(delays, 0.99), 50);
}

/** By the page's own clock, from the first event of that type until the condition holds. */
async function timeIn(
  { page }: Author,
  start: string,
  condition: string,
  action: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(`void (window.timed = new Promise((done) => addEventListener("${start}", ({ timeStamp }) => {
    const look = () => (${condition}) ? done(performance.now() - timeStamp) : setTimeout(look, 2);
    look();
  }, { once: true, capture: true })))`);
  await action();
  return page.evaluate<number>("window.timed");
}

async function timeChecks(browser: Browser, made: Made, name: string, hasTargets: boolean): Promise<void> {
  const author = await Author.enter(browser, made.link("owner"), "Ana");
  const times = { underline: [] as number[], play: [] as number[] };
  await sleep(2000);
  for (let round = 0; round < rounds; ++round) {
    const frames = await author.page.evaluate("frames[0].frameCount");
    const isNew = `frames[0].frameCount > ${frames} && frames[0].lastFrame.hash`;
    times.play.push(await timeIn(author, "click", isNew, () => author.click(round === 0 ? "Play now" : "Start again")));
    await author.select("start = ");
    await author.page.keyboard.press("ArrowLeft");
    const isUnderlined = 'document.querySelector(".cm-lintRange-error")';
    times.underline.push(await timeIn(author, "keydown", isUnderlined, () => author.page.keyboard.press("q")));
    await author.page.keyboard.press("Backspace");
    await author.checked("none");
    await sleep(1000);
  }
  report(`A mistake is underlined in ${name}`, share(times.underline, 0.5), hasTargets ? 300 : undefined);
  report("Playing it, at the worst", share(times.play, 1), 1000);
  await author.page.context().close();
}

/** Each is a row of the server's log: bursts of keys at random places, of which a fifth delete. */
async function typeHistory(made: Made): Promise<void> {
  const typist = await new Typist(made).saved();
  typist.connection.close();
  const { epoch } = await readEdits(made.store.api, made.id, {});
  const updates: Uint8Array[] = [];
  typist.files.doc.on("update", (update) => updates.push(update));
  const texts = typist.files.present().map(({ path }) => typist.text(path));
  for (const roll = dice(2); updates.length < editsBehind; await yieldNow()) {
    const text = texts[roll(texts.length)] as Y.Text;
    let at = text.toString().indexOf("\n", roll(text.length));
    text.insert(at++, "#");
    for (let key = 0, start = at; key < 24; ++key)
      if (at > start && roll(5) === 0) text.delete(--at, 1);
      else text.insert(at++, "y");
  }
  const path = made.store.path(`edits?epoch=${epoch}`);
  const send = async () => {
    for (let update = updates.pop(); update; update = updates.pop()) await made.store.api.bytes("POST", path, update);
  };
  updates.reverse();
  await Promise.all(Array.from({ length: 32 }, send));
  // Writers leave a snapshot every thousand edits, so a real history has one too.
  const writer = await new Typist(made).saved();
  await eventually("the snapshot", async () => (await readEdits(made.store.api, made.id, {})).updates.length < 1000);
  writer.connection.close();
}

/** In a new profile, with nothing cached. */
async function timeOpening(browser: Browser, made: Made): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < 5; ++round) {
    const { page } = await Author.open(browser, "about:blank");
    await page.addInitScript(`localStorage.setItem("arkanum.workshop.person", '{"name":"Ana"}');
      window.timed = new Promise((done) => new MutationObserver(() => {
        if (document.querySelectorAll(".cm-line").length > 1) done(performance.now());
      }).observe(document, { subtree: true, childList: true }));`);
    await page.goto(made.link("writer"));
    times.push(await page.evaluate<number>("window.timed"));
    await page.context().close();
  }
  return share(times, 0.5);
}

/** With so many more monsters, and their words, that it has ten times the text. */
function tenfold(files: PlainFile[]): PlainFile[] {
  const size = files.reduce((sum, file) => sum + ("text" in file ? file.text.length : 0), 0);
  const parts = (n: number) => ({
    definition: `[monster.extra_${n}]\nlike = "goblin"\nhealth = ${5 + (n % 40)}\ntriggers = [{ on = "hit", effects = [{ do = "afflict", status = "poison", turns = 3 }] }]\n`,
    words: `monster.extra_${n} = { name = "extra ${n}", description = "It is one of a great many, and knows it." }\n`,
  });
  const count = Math.ceil(size / Object.values(parts(1000)).join("").length);
  const more = Array.from({ length: 9 }, (_, file) => {
    const all = Array.from({ length: count }, (_, n) => parts(file * count + n));
    return [
      { path: `more/${file}.toml`, text: all.map(({ definition }) => definition).join("") },
      { path: `locales/en/more_${file}.toml`, text: all.map(({ words }) => words).join("") },
    ];
  });
  return [...files, ...more.flat()];
}

const server = new Server(mkdtempSync(join(tmpdir(), "arkanum-")));
await server.start();
const browser = await launch();
try {
  console.log(`| ${"In the workshop".padEnd(64)} | Figure | Target |\n| ${"-".repeat(64)} | ------ | ------ |`);
  await timeTypists(await makeProject(server));
  const files = filesOf("data/packs/saltlight");
  await timeChecks(browser, await makeProject(server, tenfold(files)), "ten times The Salt Light", false);
  const made = await makeProject(server, files);
  await timeChecks(browser, made, "The Salt Light", true);
  report("Opening it", await timeOpening(browser, made));
  await typeHistory(made);
  report(`Opening it with ${editsBehind.toLocaleString("en")} edits behind it`, await timeOpening(browser, made), 1000);
} finally {
  await browser.close();
  await server.kill();
  rmSync(server.data, { recursive: true });
}
