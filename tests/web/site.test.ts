// The built site: its files, its policy, and how it is kept for offline use.
import assert from "node:assert/strict";
import { appendFileSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { buildSite } from "../../src/web/site/build.ts";
import { hashOf } from "../../src/web/site/output.ts";
import { openFont, parseToml } from "../../src/web/site/packages.ts";
import { filesUnder, foldersIn, rootFolder } from "../../src/web/site/sources.ts";
import { desktop } from "./support/browser.ts";
import { siteFolder } from "./support/host.ts";
import { startTutorial } from "./support/scenes.ts";
import { browserTest } from "./support/suite.ts";
import { eventually, type Tab } from "./support/tab.ts";

const files = filesUnder(siteFolder);
const siteFile = (name: string) => readFileSync(join(siteFolder, name));

function textsUnder(folder: string, kinds = /./): string[] {
  const paths = filesUnder(join(rootFolder, folder)).filter((path) => kinds.test(path));
  return paths.map((path) => readFileSync(join(rootFolder, folder, path), "utf8"));
}

test("a file that may be cached for ever is named by its hash, and each compressed copy is true", () => {
  const unhashed = ["host.json", "index.html", "manifest.webmanifest", "sw.js"];
  for (const name of files.filter((name) => !name.endsWith(".br"))) {
    if (!unhashed.includes(basename(name))) assert.equal(name.split(".").at(-2), hashOf(siteFile(name)), name);
    if (!/\.(woff2|png)$/.test(name))
      assert.ok(brotliDecompressSync(siteFile(`${name}.br`)).equals(siteFile(name)), name);
  }
});

for (const family of ["jetbrains-mono-.*-400", "jetbrains-mono-.*-700", "literata-.*-400", "literata-.*-600"])
  test(`the fonts ${family} and the signs have every glyph of the words, the data and the screens`, () => {
    const fonts = files
      .filter((name) => new RegExp(`^(${family}|signs)\\.`).test(name))
      .map((name) => openFont(siteFile(name)));
    const known = new Set(fonts.flatMap((font) => ("characterSet" in font ? font.characterSet : [])));
    const used = new Set(["locales", "data/core", "data/packs", "src/ui"].flatMap((path) => textsUnder(path)).join(""));
    assert.ok(used.has("ѝ") && used.has("≈"));
    assert.deepEqual(
      [...used].filter((sign) => sign > " " && !known.has(sign.codePointAt(0) ?? 0)),
      [],
    );
  });

test("every word that the page asks for is in every language, and none is left over", () => {
  const keysOf = (table: object, prefix: string): string[] =>
    Object.entries(table).flatMap(([key, value]) =>
      typeof value === "string" ? [prefix + key] : keysOf(value, `${prefix}${key}.`),
    );
  const sources = textsUnder("src/web/page", /\.(ts|html)$/).join("");
  const asked = [...new Set([...sources.matchAll(/"(page\.[a-z_.]+)"/g)].map(([, key]) => key))].sort();
  for (const language of foldersIn(join(rootFolder, "locales"))) {
    const keys = keysOf(parseToml(readFileSync(join(rootFolder, "locales", language, "page.toml"), "utf8")), "");
    assert.deepEqual(keys.filter((key) => !key.startsWith("page.start.")).sort(), asked, language);
  }
});

browserTest("over plain HTTP the game plays, with no service worker", async ({ host, open }) => {
  const tab = await open(host.plainUrl);
  assert.equal(await tab.page.evaluate(() => isSecureContext || "serviceWorker" in navigator), false);
  const before = await startTutorial(tab);
  assert.notEqual((await tab.press("ArrowRight")).hash, before.hash);
});

browserTest("the policy refuses markup, inline scripts and other origins", async ({ host, open }) => {
  const tab = await open();
  const refused = await tab.page.evaluate(async (otherOrigin) => {
    const fails = async (deed: () => unknown) => {
      try {
        await deed();
        return false;
      } catch {
        return true;
      }
    };
    return [
      await fails(() => Object.assign(document.createElement("p"), { innerHTML: "<b>" })),
      await fails(() => Object.assign(document.createElement("script"), { text: "1" })),
      await fails(() => fetch(otherOrigin, { mode: "no-cors" })),
    ];
  }, `${host.plainUrl}manifest.webmanifest`);
  assert.deepEqual(refused, [true, true, true]);
  await eventually("the browser's reports", () => tab.problems.some((problem) => problem.includes("connect-src")));
  await tab.page.close();
  tab.problems.length = 0;
});

browserTest(
  "a module that does not come is reported in the visitor's language, and a reload tries again",
  async ({ host, blank }) => {
    host.missing = /\.wasm$/;
    const tab = await blank();
    await tab.page.goto(host.url);
    await tab.page.getByText("Играта не можа да се зареди.").waitFor();
    assert.match(await tab.page.innerText("#stop-cause"), /wasm: 404/);
    delete host.missing;
    tab.problems.length = 0;
    await tab.page.getByRole("button", { name: "Презареди" }).click();
    await tab.page.getByRole("button", { name: /Нова игра/ }).waitFor();
    assert.equal(await tab.page.getAttribute("#command", "placeholder"), "Напиши команда");
  },
  { ...desktop, locale: "bg-BG" },
);

const versionOf = (tab: Tab) => tab.page.getAttribute('meta[name="version"]', "content");

async function isKept(tab: Tab): Promise<void> {
  const version = await versionOf(tab);
  await eventually("the site to be kept", () =>
    tab.page.evaluate(async (wanted) => {
      const names = await caches.keys();
      const worker = navigator.serviceWorker.controller;
      return worker?.state === "activated" && names.length === 1 && names[0]?.endsWith(` ${wanted}`);
    }, version),
  );
}

browserTest(
  "the site works offline, and a new version replaces the kept one whole or not at all",
  async ({ host, open }) => {
    const tab = await open();
    await isKept(tab);
    const first = await versionOf(tab);
    const playsOffline = async (version: string | null) => {
      host.isDown = true;
      await tab.reload();
      assert.equal(await versionOf(tab), version);
      assert.equal(
        (await tab.enter("adventures")).page?.choices.length,
        foldersIn(join(rootFolder, "data/packs")).length,
      );
      host.isDown = false;
    };
    await playsOffline(first);

    const folder = mkdtempSync(join(tmpdir(), "arkanum-site-"));
    try {
      const module = join(folder, "arkanum.wasm");
      copyFileSync(join(siteFolder, files.find((name) => name.endsWith(".wasm")) ?? ""), module);
      mkdirSync(join(folder, "parts"));
      for (const name of files.filter((one) => one.endsWith(".bin")))
        copyFileSync(join(siteFolder, name), join(folder, "parts", name.replace(/\..*/, "")));
      // An empty custom section named "x".
      appendFileSync(module, Uint8Array.of(0, 2, 1, 120));
      const stale = join(folder, "page.0123456789ab.js");
      writeFileSync(stale, "");
      const second = await buildSite({ wasm: folder, out: folder, best: false });
      assert.notEqual(second, first);
      assert.throws(() => readFileSync(stale), /ENOENT/);

      host.folder = folder;
      host.missing = /^notices/;
      await tab.reload();
      assert.equal(await versionOf(tab), second);
      const isRefused = await tab.page.evaluate(async () => {
        const worker = (await (await navigator.serviceWorker.ready).update().then(() => navigator.serviceWorker.ready))
          .installing;
        while (worker?.state === "installing")
          await new Promise((done) => worker.addEventListener("statechange", done));
        return !worker || worker.state === "redundant";
      });
      assert.ok(isRefused);
      await playsOffline(first);

      delete host.missing;
      await tab.reload();
      await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await isKept(tab);
      await playsOffline(second);
    } finally {
      rmSync(folder, { recursive: true });
    }
    // Only the question of what is behind the page went unanswered.
    assert.deepEqual(
      tab.problems.splice(0).filter((problem) => !/Failed to load resource|fetching the script/.test(problem)),
      [],
    );
  },
  { ...desktop, serviceWorkers: "allow" },
);
