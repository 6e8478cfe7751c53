// Writing together in the workshop, in several browsers at once.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { axe, unzipSync, zipSync } from "../../src/web/site/packages.ts";
import { filesUnder, foldersIn, rootFolder } from "../../src/web/site/sources.ts";
import { workshopWords } from "../../src/web/site/workshop.ts";
import type { Author } from "./support/author.ts";
import { eventually } from "./support/tab.ts";
import { filesOf, Typist } from "./support/typist.ts";
import { workshopTest } from "./support/workshop_suite.ts";

async function downloaded(author: Author): Promise<Buffer> {
  const [file] = await Promise.all([author.page.waitForEvent("download"), author.click("Download")]);
  return readFileSync(await file.path());
}

const textsIn = (zip: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]));

async function startFromZip({ page }: Author, buffer: Uint8Array): Promise<void> {
  await page.getByRole("button", { name: "New project" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Brought back");
  await page.getByLabel("Your name").fill("Ana");
  await page.getByLabel("Begin with").selectOption("A zip file of mine");
  await page.setInputFiles("dialog [type=file]", { name: "mine.zip", mimeType: "", buffer: Buffer.from(buffer) });
  await page.getByRole("button", { name: "Create" }).click();
}

test("every word that the workshop asks for is in every language, and none is left over", () => {
  const folder = join(rootFolder, "src/web/workshop");
  const source = filesUnder(folder)
    .map((path) => readFileSync(join(folder, path), "utf8"))
    .join("");
  const keys = Object.keys(workshopWords("en"));
  for (const language of foldersIn(join(rootFolder, "locales")))
    assert.deepEqual(Object.keys(workshopWords(language)), keys);
  for (const [, key = ""] of source.matchAll(/\bsay\("([\w.]+)"/g)) assert.ok(keys.includes(key), key);
  const stems = [...source.matchAll(/`([a-z.]+\.)\$\{/g)].map(([, stem]) => stem ?? "");
  const isUsed = (key: string) =>
    source.includes(`"${key}"`) || key.endsWith(".title") || stems.some((stem) => key.startsWith(stem));
  assert.deepEqual(
    keys.filter((key) => !isUsed(key)),
    ["language_name"],
  );
});

workshopTest("two write at once, see each other's names, and undo only their own changes", async ({ enter }) => {
  const [ana, boris] = await Promise.all([enter("owner", "Ana"), enter("writer", "<b>Boris</b>")]);
  assert.doesNotMatch(boris.page.url(), /#.*\//);
  await ana.newFile("notes.txt", "one three");
  await boris.openFile("notes.txt");
  await boris.sees("one three");
  await boris.replace(" ", " two ");
  await ana.sees("one two three");
  await ana.page.locator(".cm-ySelectionInfo", { hasText: "<b>Boris</b>" }).waitFor();
  await ana.page.keyboard.press("Control+z");
  await eventually("the undo", async () => (await boris.text()) === " two ");

  await Promise.all([ana.page.keyboard.type("😀🐉ж😀"), boris.page.keyboard.type("🐉😀ѝ🐉")]);
  await eventually(
    "equal copies",
    async () => [...(await ana.text())].length === 13 && (await ana.text()) === (await boris.text()),
  );
});

workshopTest(
  "mistakes are underlined where they stand, and keys, ids and functions are completed",
  async ({ enter }) => {
    const ana = await enter("owner", "Ana");
    const { page } = ana;
    await ana.newFile("story.ark", 'on start\r\n  say("😀 жаба 😀" & nowhere(1))\r\nendon\r\n');
    await ana.checked("broken");
    assert.equal(await page.textContent(".cm-lintRange-error"), "nowhere");
    await ana.replace("nowhere(1)", "");
    await page.keyboard.type("dista");
    await page.getByRole("option", { name: /^distance\(/ }).waitFor();
    await ana.click("Delete");

    await ana.newFile("more.toml", "");
    const complete = async (start: string, word: string) => {
      await page.keyboard.type(start);
      await page
        .locator("[role=option][aria-selected] .cm-completionLabel", { hasText: new RegExp(`^${word}$`) })
        .waitFor();
      // The editor takes no choice in the first 75 ms of a list.
      await page.waitForTimeout(200);
      await page.keyboard.press("Tab");
    };
    await page.keyboard.insertText("[monster.frog]\n");
    await complete("lik", "like");
    await complete("well_t", "well_toad");
    await page.keyboard.insertText('\ntriggers = [{ on = "hit", effects = [{ do = "afflict", ');
    await complete("statu", "status");
    await complete('"poiso', "poison");
    assert.match(await ana.text(), /^like = "well_toad"\n.* status = "poison"$/m);

    await ana.show("Reference");
    await ana.select("afflict");
    await page.locator(".reference article:first-child h2", { hasText: "afflict" }).waitFor();
    await page.getByLabel("Search the reference").fill("roll");
    await page.locator(".reference article:first-child", { hasText: "roll(" }).waitFor();
  },
);

workshopTest("a map is painted by mouse and keys, and a new place joins the graph", async ({ enter }) => {
  const [ana, boris] = await Promise.all([enter("owner", "Ana"), enter("writer", "Boris")]);
  const { page } = ana;
  await ana.show("Map");
  await ana.click(/shallow water/);
  const box = await page.locator(".map canvas").boundingBox();
  assert.ok(box);
  const moveTo = (x: number, y: number) =>
    page.mouse.move(box.x + (box.width * (x + 0.5)) / 11, box.y + (box.height * (y + 0.5)) / 5);
  await moveTo(2, 1);
  await page.mouse.down();
  await moveTo(6, 1);
  await page.mouse.up();
  await boris.sees("#.~~~~~...#");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("@");
  await boris.sees("#.~~~~~@..#\n#....n..v.#");
  await page.keyboard.press("Control+z");
  await ana.click("Wider");
  await boris.sees("#.~~~~~....#\n#.@..n..v..#");

  await ana.click("Add a brush");
  await page.getByLabel("Which one").selectOption("goblin");
  await ana.click("Paint with it");
  await page.locator(".map canvas").press("Enter");
  await boris.sees('legend.g = { monster = "goblin" }');
  await boris.sees("~g");

  await boris.show("Places");
  await boris.click("Add a place");
  await boris.page.getByLabel("Name", { exact: true }).fill("Mühle");
  await boris.page.getByLabel("Description").fill("It's {all} flour.");
  await boris.click("Create");
  await ana.show("Places");
  await page.getByRole("button", { name: "Mühle leads to: The Yard" }).click();
  await ana.sees("[place.muhle]");
  await ana.checked("none");
});

workshopTest("a reader follows, chats and takes a copy, and changes nothing", async ({ enter }) => {
  const [teacher, pupil] = await Promise.all([enter("owner", "Teacher"), enter("reader", "Pupil")]);
  const before = await pupil.text();
  await pupil.page.focus(".cm-content");
  await pupil.page.keyboard.type("x");
  assert.equal(await pupil.text(), before);
  await pupil.click("Follow Teacher");
  await teacher.openFile("locales/en/text.toml");
  await teacher.select("ending");
  await pupil.page.locator(".cm-activeLine", { hasText: "there will be tea" }).waitFor();

  await pupil.show("Chat");
  await pupil.page.getByLabel("Write to everyone here").fill("<img src=x> why tea?");
  await pupil.page.keyboard.press("Enter");
  await teacher.page.waitForSelector('#tab-chat[data-count="1"]');
  await teacher.page.reload();
  await teacher.show("Chat");
  await teacher.page.getByRole("log").getByText("<img src=x> why tea?").waitFor();
  await teacher.page.locator(".present li", { hasText: "Pupil" }).waitFor();

  await pupil.click("Take a copy");
  await pupil.click("Create");
  await pupil.state("saved");
  await pupil.page.getByRole("button", { name: "New file" }).waitFor();
});

workshopTest(
  "text typed offline survives a reload, and is saved only once the server has it",
  async ({ enter, made, server }) => {
    const ana = await enter("writer", "Ana", { serviceWorkers: "allow" });
    await ana.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await server.kill();
    await ana.page.getByText("kept only in this browser").waitFor();
    await ana.replace("keeps_places", "# typed offline\nkeeps_places");
    await ana.page.evaluate(() => window.quiet());
    await ana.page.reload();
    await ana.sees("# typed offline");
    await ana.state("offline");

    await server.start();
    const other = await new Typist(made).saved();
    other.text().insert(0, "# typed meanwhile\n");
    await other.saved();
    other.connection.close();
    await ana.state("saved");
    await ana.sees("# typed meanwhile");
    await server.kill();
    await server.start();
    const later = await new Typist(made).saved();
    later.connection.close();
    assert.match(later.text().toString(), /^# typed meanwhile.*# typed offline/s);
  },
);

workshopTest("deleted files and earlier versions come back, also after a hostile client", async ({ enter, made }) => {
  const [ana, boris] = await Promise.all([enter("owner", "Ana"), enter("writer", "Boris")]);
  const whole = textsIn(await downloaded(ana));
  await boris.click("Delete");
  await ana.checked("broken");
  await ana.page.getByText("Deleted", { exact: true }).click();
  await ana.click("Bring back adventure.toml");
  await ana.checked("none");

  for (const repair of ["Bring back this version", "Start afresh from here"]) {
    const vandal = await new Typist(made).saved();
    vandal.files.doc.getMap("files").clear();
    vandal.files.doc.getMap("files").set("odd", { path: "../../etc/passwd" });
    await vandal.saved();
    vandal.connection.close();
    await boris.checked("broken");
    await ana.click("History");
    await ana.page.locator("dialog option", { hasText: "Maker" }).click();
    await ana.click(repair);
    if (repair.startsWith("Start")) await ana.click(repair);
    await boris.checked("none");
    assert.deepEqual(textsIn(await downloaded(boris)), whole);
  }
});

workshopTest(
  "a download opens as a new project in an empty browser, and no name leaves it",
  async ({ enter, open, server }) => {
    const zip = await downloaded(await enter("reader", "Ana"));
    const fresh = await open(server.workshop);
    await startFromZip(fresh, zipSync({ ...unzipSync(zip), "../outside.toml": new Uint8Array(1) }));
    await fresh.page.getByRole("alert").getByText("outside.toml").waitFor();
    await fresh.click("Cancel");
    // As Windows saves it: in a folder, with a mark and with CRLF.
    const saved = filesOf("data/starter").map((file) => [
      `tale/${file.path}`,
      Buffer.from(`\ufeff${"text" in file && file.text.replaceAll("\n", "\r\n")}`),
    ]);
    await startFromZip(fresh, zipSync(Object.fromEntries(saved)));
    await fresh.checked("none");
    assert.deepEqual(textsIn(await downloaded(fresh)), textsIn(zip));
  },
);

workshopTest(
  "axe finds nothing in any tab or dialog, and the words are the visitor's",
  async ({ enter, open, server }) => {
    const findings: string[] = [];
    const audit = async ({ page }: Author, where: string) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        (window as unknown as { axe: typeof axe }).axe.run({ iframes: false }),
      );
      findings.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${where}: ${id} ${target}`)));
    };
    const ana = await enter("owner", "Ana");
    await ana.page.getByRole("tab", { name: "Play" }).focus();
    for (let tab = 0; tab < 6; ++tab) {
      await audit(ana, await ana.page.innerText("[role=tab]:focus[aria-selected=true]"));
      await ana.page.keyboard.press("ArrowRight");
    }
    for (const name of ["History", "Publish", "Share", "The Well"]) {
      await ana.page.getByRole("button", { name, exact: true }).press("Enter");
      await ana.page.waitForSelector("dialog[open]");
      await audit(ana, name);
      await ana.page.keyboard.press("Escape");
    }
    const visitor = await open(server.workshop, { locale: "bg-BG" });
    await visitor.page.getByRole("button", { name: "Нов проект" }).waitFor();
    await audit(visitor, "home");
    assert.deepEqual(findings, []);
  },
);
