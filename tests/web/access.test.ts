// Screen readers, themes, reduced motion, and players' text.
import assert from "node:assert/strict";
import { axe } from "../../src/web/site/packages.ts";
import { desktop, phone } from "./support/browser.ts";
import { startRun, startTutorial } from "./support/scenes.ts";
import { browserTest } from "./support/suite.ts";
import type { Tab } from "./support/tab.ts";

async function assertAccessible(tab: Tab, where: string): Promise<void> {
  if (!(await tab.page.evaluate(() => "axe" in window))) await tab.page.evaluate(axe.source);
  const findings = await tab.page.evaluate(async () => {
    await Promise.all(document.getAnimations().map(({ finished }) => finished));
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
    );
  });
  assert.deepEqual(findings, [], where);
}

for (const [name, device] of Object.entries({ desktop, phone }))
  browserTest(
    `axe finds nothing on the ${name}`,
    async ({ open }) => {
      const tab = await open();
      await assertAccessible(tab, "the title");
      await startRun(tab);
      await assertAccessible(tab, "the map");
      for (const line of ["inventory", "back; help"]) {
        await tab.enter(line);
        await assertAccessible(tab, line);
      }
      if (device === phone) {
        await tab.page.tap("#tool-all");
        await assertAccessible(tab, "the tools");
        await tab.page.tap("#tool-command");
      }
      await tab.page.fill("#command", "b");
      await tab.page.getByRole("listbox").waitFor();
      await assertAccessible(tab, "completions");
    },
    device,
  );

browserTest("every theme colours the page as well as the cells, legibly", async ({ open }) => {
  const tab = await open();
  await tab.enter("settings");
  const looks = new Set<string>();
  for (let themes = 0; themes < 4; ++themes) {
    await tab.act(() => tab.page.getByRole("button", { name: /^(Theme|Colours)/ }).click());
    await assertAccessible(tab, `theme ${themes}`);
    looks.add(
      await tab.page.evaluate(() => {
        const title = getComputedStyle(document.getElementById("panel-title") as Element);
        return `${title.color} on ${getComputedStyle(document.documentElement).backgroundColor}`;
      }),
    );
  }
  assert.equal(looks.size, 4);
});

browserTest("a screen reader hears what happens, and finds menus as lists", async ({ open }) => {
  const tab = await open();
  const { page } = await tab.seen();
  assert.equal(await tab.page.getByRole("listitem").getByRole("button").count(), page?.choices.length);
  await startTutorial(tab);
  await tab.page.getByRole("combobox", { name: "Type a command" }).fill("explore");
  await tab.press("Enter");
  await tab.page.keyboard.type("explore");
  const { told } = await tab.press("Enter");
  assert.ok((await tab.page.getByRole("log").textContent())?.includes(told.at(-1) ?? "nothing"));

  await tab.page.keyboard.type("inventory");
  await tab.press("Enter");
  assert.equal(await tab.page.getAttribute(":focus", "id"), "command");
  const item = tab.page
    .getByRole("region", { name: /inventory/i })
    .getByRole("listitem")
    .first()
    .getByRole("button");
  await item.focus();
  assert.equal((await tab.press("Enter")).screen, "item");
  assert.equal(await tab.page.locator("#panel :focus").count(), 1);
});

browserTest(
  "whoever asks for less motion gets no animation",
  async ({ open }) => {
    const tab = await open();
    assert.equal((await tab.seen()).settings.animation, false);
    await tab.page.tap("#tool-all");
    assert.equal(
      await tab.page.evaluate(() => getComputedStyle(document.getElementById("tools") as Element).animationName),
      "none",
    );
  },
  { ...phone, reducedMotion: "reduce" },
);

browserTest("a name that looks like markup stays text", async ({ open }) => {
  const tab = await open();
  const name = "<img src=x>&lt";
  await tab.enter("new", `name ${name}`);
  await tab.page.locator(".value").getByText(name).waitFor();
  await tab.enter("start", "character");
  await tab.page.locator("#panel").getByText(name).first().waitFor();
  assert.equal(await tab.page.locator("img[src]").count(), 0);
});
