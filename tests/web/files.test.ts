// Files and links going in and out of the page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { zipFolder } from "../../src/web/site/packs.ts";
import { rootFolder } from "../../src/web/site/sources.ts";
import { desktop } from "./support/browser.ts";
import { startRun } from "./support/scenes.ts";
import { browserTest } from "./support/suite.ts";

browserTest(
  "a run is said to be only local, and its file brings it back after the site's data is cleared",
  async ({ host, open }) => {
    const tab = await open();
    await startRun(tab);
    const { hash } = await tab.enter("explore");
    await tab.press("Escape");
    const notice = tab.page.locator(".notice", { hasText: "only in this browser" });
    const file = await tab.download(() => notice.getByRole("button", { name: "Download the run" }).click());

    await tab.page.goto("about:blank");
    await tab.devtools.send("Storage.clearDataForOrigin", { origin: new URL(host.url).origin, storageTypes: "all" });
    const title = await tab.visit(host.url);
    assert.ok(!title.page?.choices.some(({ line }) => line === "continue"));
    const [picker] = await Promise.all([
      tab.page.waitForEvent("filechooser"),
      tab.page.getByRole("button", { name: "Open a file", exact: true }).click(),
    ]);
    await picker.setFiles({ name: file.name, buffer: file.bytes, mimeType: "application/octet-stream" });
    await tab.until("the run", (seen) => seen.hash === hash);
  },
);

browserTest("a dropped pack is installed, and other files are refused with a reason", async ({ open }) => {
  const tab = await open();
  await tab.drop("holiday.jpg", Uint8Array.of(255, 216, 255, 0));
  await tab.page.locator("#panel-news", { hasText: "holiday.jpg: " }).waitFor();
  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(65 * 2 ** 20)], "film.mp4"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await tab.page.getByRole("alert").getByText("film.mp4 is larger than 64 MB").waitFor();

  const before = (await tab.enter("adventures")).page?.choices.length ?? 0;
  await tab.enter("back");
  await tab.drop("starter.zip", zipFolder(join(rootFolder, "data/starter")));
  await tab.hears(/is installed/);
  assert.equal(await tab.page.isVisible("#drop"), false);
  await tab.reload();
  assert.ok(((await tab.enter("adventures")).page?.choices.length ?? 0) > before);
});

browserTest(
  "a shared run is copied, and its link opens the replay when followed or pasted; a damaged one says so",
  async ({ host, open }) => {
    const tab = await open();
    await startRun(tab);
    await tab.enter("explore");
    await tab.enter("share run");
    await tab.page.getByText("The link is copied.").waitFor();
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${host.url}#`), link);
    assert.equal(await tab.page.getByRole("textbox", { name: "Link" }).inputValue(), link);

    const friend = await open(link);
    await friend.onScreen("replay");
    await friend.page.goto("about:blank");
    await friend.visit(host.url);
    await friend.page.evaluate((url) => location.assign(url), link.slice(0, -9));
    await friend.page.locator("#panel-news", { hasText: /cut short|damaged/ }).waitFor();
    await friend.paste(link);
    await friend.onScreen("replay");
  },
  { ...desktop, permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest("over plain HTTP a link is shown with a button that copies it", async ({ host, open }) => {
  const tab = await open(host.plainUrl);
  await startRun(tab);
  await tab.enter("share seed");
  const link = await tab.page.getByRole("textbox", { name: "Link" }).inputValue();
  await tab.page.getByRole("button", { name: "Copy" }).click();
  await tab.page.getByText("The link is copied.").waitFor();
  await tab.page.focus("#command");
  await tab.page.keyboard.press("Control+v");
  assert.equal(await tab.page.inputValue("#command"), link);
});
