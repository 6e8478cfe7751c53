// The saves keep their promise in a browser: no turn that was shown is lost, and only one tab holds a run.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { zipFolder } from "../../src/web/site/packs.ts";
import { browserTest } from "./support/suite.ts";
import type { Seen, Tab } from "./support/tab.ts";
import { lastFrame, runGame, scratchFolder } from "./support/terminal.ts";

const warning = ".notice.warning";

async function turn(tab: Tab): Promise<Seen> {
  const before = await tab.seen();
  await tab.page.keyboard.press(".");
  return tab.until("the turn", ({ hash }) => hash !== before.hash);
}

async function begin(tab: Tab, seed = 5): Promise<Seen> {
  await tab.enter("new", `seed ${seed}`, "start");
  await tab.enter((await tab.onScreen("talents")).page?.choices[0]?.line ?? "");
  await tab.onScreen("map");
  return turn(tab);
}

async function leave(tab: Tab): Promise<void> {
  await tab.enter("menu", "title");
  await tab.onScreen("title");
}

async function resume(tab: Tab): Promise<Seen> {
  await tab.enter("continue");
  return tab.until("the run", ({ hash }) => hash);
}

browserTest("a tab that is closed, or killed, loses no turn that it showed", async ({ open }) => {
  const first = await open();
  await begin(first);
  const closed = await turn(first);
  await first.page.close();

  const second = await open();
  assert.equal((await resume(second)).hash, closed.hash);
  const killed = await turn(second);
  void second.devtools.send("Page.crash").catch(() => {});
  await second.page.waitForEvent("crash");

  assert.equal((await resume(await open())).hash, killed.hash);
});

browserTest("a turn is not shown before it is stored", async ({ open }) => {
  const tab = await open();
  const before = await begin(tab);
  const release = await tab.page.evaluateHandle(async () => {
    const request = indexedDB.open("arkanum");
    await new Promise((opened) => request.addEventListener("success", opened));
    const files = request.result.transaction("files", "readwrite").objectStore("files");
    let isReleased = false;
    const hold = () => isReleased || files.count().addEventListener("success", hold);
    hold();
    return () => {
      isReleased = true;
    };
  });
  await tab.page.keyboard.press(".");
  await sleep(300);
  assert.equal((await tab.seen()).hash, before.hash);
  await release.evaluate((call) => call());
  await tab.until("the turn", ({ hash }) => hash !== before.hash);
});

for (const url of ["url", "plainUrl"] as const) {
  browserTest(`a second tab is refused a run that is open, and gets it later (${url})`, async ({ open, host }) => {
    const first = await open(host[url]);
    await begin(first);
    const second = await open(host[url]);
    await second.enter("continue");
    assert.equal((await second.hears(/open in another/)).hash, undefined);

    const last = await turn(first);
    await leave(first);
    assert.equal((await resume(second)).hash, last.hash);
  });
}

browserTest("two tabs play two runs side by side", async ({ open }) => {
  const [first, second] = [await open(), await open()];
  await begin(first);
  await begin(second, 6);
  const hashes = [(await turn(first)).hash, (await turn(second)).hash];
  await Promise.all([first.page.close(), second.page.close()]);
  const third = await open();
  const found = [];
  for (const number of [1, 2]) {
    await third.enter("runs", `resume ${number}`);
    found.push((await third.until("the run", ({ hash }) => hash)).hash);
    await leave(third);
  }
  assert.deepEqual(found, hashes);
});

browserTest("a tab that slept while its run was taken stops, and writes nothing", async ({ blank, open, host }) => {
  const sleeper = await blank();
  await sleeper.page.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await sleeper.visit(host.url);
  const shown = await begin(sleeper);
  const taker = await open();
  assert.equal((await resume(taker)).hash, shown.hash);
  const taken = await turn(taker);

  await sleeper.page.keyboard.press(".");
  await sleeper.page.getByText("moved to another tab").waitFor();
  assert.equal((await sleeper.seen()).hash, shown.hash);
  await taker.reload();
  assert.equal((await resume(taker)).hash, taken.hash);
});

browserTest("a full store warns, offers the run as a file, and catches up", async ({ open }) => {
  const tab = await open();
  await begin(tab);
  const mend = await tab.page.evaluateHandle(() => {
    const { add, put } = IDBObjectStore.prototype;
    const fail = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    Object.assign(IDBObjectStore.prototype, { add: fail, put: fail });
    return () => void Object.assign(IDBObjectStore.prototype, { add, put });
  });
  const last = await turn(tab);
  assert.match(await tab.page.innerText(warning), /QuotaExceededError/);
  const file = await tab.download(() => tab.page.click(`${warning} button.main`));
  const path = join(scratchFolder(), file.name);
  writeFileSync(path, file.bytes);
  assert.equal(lastFrame([], `import ${path}`).hash, last.hash);

  await mend.evaluate((call) => call());
  await tab.page.locator(warning).waitFor({ state: "hidden" });
  await tab.reload();
  assert.equal((await resume(tab)).hash, last.hash);
});

browserTest("a browser with no storage plays, and says so", async ({ blank, host }) => {
  const tab = await blank();
  await tab.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await tab.visit(host.url);
  assert.ok((await begin(tab)).hash);
  assert.match(await tab.page.innerText(warning), /SecurityError/);
});

browserTest("lasting storage is asked for once there is a run", async ({ blank, host }) => {
  const tab = await blank();
  let asked = 0;
  await tab.page.exposeFunction("noteAsking", () => ++asked > 0);
  await tab.page.addInitScript("navigator.storage.persist = () => noteAsking()");
  await tab.visit(host.url);
  await tab.enter("settings", "back");
  assert.equal(asked, 0);
  await begin(tab);
  await turn(tab);
  assert.equal(asked, 1);
});

browserTest("a run outlives cleared site data as a file, by way of a terminal", async ({ open, host }) => {
  const tab = await open();
  const exported = await begin(tab);
  const file = await tab.download(() => tab.enter("export"));
  const folder = scratchFolder();
  const [fromBrowser, fromTerminal] = [join(folder, file.name), join(folder, "later.arkrun")];
  writeFileSync(fromBrowser, file.bytes);
  assert.equal(lastFrame([], `import ${fromBrowser}`).hash, exported.hash);
  process.chdir(folder);
  const played = lastFrame([], `import ${fromBrowser}`, "wait", "export later.arkrun");
  process.chdir(tmpdir());

  await tab.page.goto("about:blank");
  await tab.devtools.send("Storage.clearDataForOrigin", { origin: new URL(host.url).origin, storageTypes: "all" });
  const cleared = await tab.visit(host.url);
  assert.ok(!cleared.page?.choices.some(({ line }) => line === "continue"));
  await tab.drop("later", readFileSync(fromTerminal));
  await tab.until("the run", ({ hash }) => hash === played.hash);
});

browserTest("settings are there on the next visit", async ({ open }) => {
  const tab = await open();
  const { page } = await tab.enter("settings");
  await tab.enter(page?.choices[0]?.line ?? "");
  const { language } = await tab.until("another language", (seen) => seen.language !== "en");
  assert.equal((await tab.reload()).language, language);
});

browserTest("a pack that is dropped as a zip plays, and is there on the next visit", async ({ open }) => {
  const folder = join(scratchFolder(), "my_tale");
  runGame(["new-pack", folder]);
  const tab = await open();
  await tab.drop("my_tale.zip", zipFolder(folder).subarray(0, 500));
  await tab.hears(/not installed/);
  await tab.drop("my_tale.zip", zipFolder(folder));
  await tab.hears(/is installed/);
  await tab.reload();
  await tab.enter("pack my_tale", "seed 5", "start");
  const { hash } = lastFrame(["--pack", folder, "--new", "--seed", "5"]);
  await tab.until("the pack's game", (seen) => seen.hash === hash);
});
