// From the workshop into the game: playing a project, its assets, co-op, the bots and publishing.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rootFolder } from "../../src/web/site/sources.ts";
import type { Author } from "./support/author.ts";
import { runGame, scratchFolder } from "./support/terminal.ts";
import { workshopTest } from "./support/workshop_suite.ts";

const picture = readFileSync(join(rootFolder, "src/web/page/art/icon.png"));
/** A header and four silent samples. */
const silence = Buffer.from(
  "524946462800000057415645666d74201000000001000100401f0000401f000001000800646174610400000080808080",
  "hex",
);

async function upload(author: Author, name: string, buffer: Buffer, caption: string): Promise<void> {
  const [chooser] = await Promise.all([author.page.waitForEvent("filechooser"), author.click("Upload")]);
  await chooser.setFiles({ name, mimeType: "", buffer });
  await author.page.getByLabel("Caption").fill(caption);
  await author.click("Upload");
  await author.page.waitForSelector(".preview .media > *");
}

const hears = (author: Author, words: RegExp) =>
  author.game(`the words ${words}`, (_, told) => told.some((line) => words.test(line)));

workshopTest("the game returns to where the player was, and a script's error leads to its line", async ({ enter }) => {
  const [ana, boris] = await Promise.all([enter("reader", "Ana"), enter("writer", "Boris")]);
  await ana.click("Play now");
  await hears(ana, /The Yard/);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight"]) await ana.page.keyboard.press(key);
  await ana.game("the neighbour's words", ({ page }) => JSON.stringify(page ?? "").includes("My bucket"));
  await boris.openFile("locales/en/text.toml");
  await boris.replace("My bucket", "My kettle");
  await ana.game("the new words", ({ page }) => JSON.stringify(page ?? "").includes("My kettle"));
  await ana.page.keyboard.press("Enter");

  await boris.page.keyboard.press("Control+Enter");
  await hears(boris, /The Yard/);
  await boris.newFile("scripts/steps.ark", "things = []\n\non step\n  say(things[3])\nendon\n");
  await boris.page.waitForTimeout(100);
  await boris.checked("none");
  await boris.openFile("pack.toml");
  await boris.click("Start again");
  await boris.page.waitForFunction(() => document.activeElement instanceof HTMLIFrameElement);
  await boris.page.keyboard.press("ArrowRight");
  await boris.page.locator(".failures button", { hasText: "scripts/steps.ark:4" }).first().click();
  await boris.page.locator(".cm-activeLine", { hasText: "things[3]" }).waitFor();
});

workshopTest("one click opens a co-op room for all who are present, another lets the bots play", async ({ enter }) => {
  const [ana, boris] = await Promise.all([enter("owner", "Ana"), enter("reader", "Boris")]);
  await ana.click("Play together");
  await boris.page.locator("#notices").getByRole("button", { name: "Join" }).click();
  for (const one of [ana, boris])
    await one.game("both in the lobby", ({ page }) => /Ana.*Boris|Boris.*Ana/.test(JSON.stringify(page ?? "")));

  await boris.show("Bots");
  await boris.click("Play 100 runs");
  await boris.page.getByText("The whole report").waitFor();
  assert.match(await boris.page.innerText(".bots .entries"), /^100 runs.*Won\s+\d+.*Down the Well\s+100/s);
});

workshopTest(
  "assets show at once, and what is published plays by its link and in a terminal",
  async ({ enter, open, server }) => {
    const ana = await enter("owner", "Ana");
    await upload(ana, "My Yard.PNG", picture, "A yard at dusk");
    await upload(ana, "creak.wav", silence, "The rope creaks");
    await ana.openFile("adventure.toml");
    await ana.replace("[place.well_yard]", '[place.well_yard]\npicture = "my_yard"');
    await ana.replace(
      'effects = [{ do = "set"',
      'portrait = "my_yard"\neffects = [{ do = "sound", asset = "creek" }, { do = "set"',
    );
    await ana.page.getByText('did you mean "creak"').waitFor();
    await ana.click("Publish");
    await ana.click("Publish this version");
    await ana.page.getByRole("alert").getByText("Mend the problem").waitFor();
    await ana.page.keyboard.press("Escape");
    await ana.replace("creek", "creak");
    await ana.checked("none");
    await ana.click("Play now");
    await ana.page.frameLocator("iframe").getByRole("img", { name: "A yard at dusk" }).waitFor();

    await ana.click("Publish");
    await ana.click("Publish this version");
    const link = await ana.page.getByLabel("Link that plays it").inputValue();
    const visitor = await open(server.workshop);
    assert.equal(await visitor.page.getByRole("link", { name: "The Old Well" }).getAttribute("href"), link);
    const [zip] = await Promise.all([
      visitor.page.waitForEvent("download"),
      visitor.page.getByRole("link", { name: "Zip" }).click(),
    ]);
    await visitor.tab.visit(link);
    await visitor.tab.enter("start");
    await visitor.page.getByRole("img", { name: "A yard at dusk" }).waitFor();

    const path = join(scratchFolder(), "well.zip");
    writeFileSync(path, readFileSync(await zip.path()));
    const told = runGame(["--pack", path, "--new", "--narrate", "--save-dir", scratchFolder()], "east", "east", "east");
    assert.match(told, /A yard at dusk.*The rope creaks/s);
  },
);
