// The keyboard: layouts, input methods, the browser's shortcuts, and the command field.
import assert from "node:assert/strict";
import { phone } from "./support/browser.ts";
import { startTutorial } from "./support/scenes.ts";
import { browserTest } from "./support/suite.ts";
import { findTile, type Tab } from "./support/tab.ts";

type Key = Pick<KeyboardEventInit, "key" | "code" | "ctrlKey" | "altKey" | "metaKey" | "modifierAltGraph">;

/** Says whether the page kept the key from the browser. */
function sendKey(tab: Tab, init: Key): Promise<boolean> {
  return tab.page.evaluate(
    (key) =>
      !document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })),
    init,
  );
}

/** How far east of the first room's door the hero is. Each step is one command. */
async function heroColumn(tab: Tab): Promise<number> {
  const seen = await tab.seen();
  return (findTile(seen, "@").x - findTile(seen, "+").x) / 2;
}

browserTest("keys walk, open screens and choose in menus, as in a terminal", async ({ open }) => {
  const tab = await open();
  await tab.press("ArrowDown");
  assert.match(await tab.page.innerText(".choice.selected:focus"), /New game/);
  await tab.press("ArrowUp");
  assert.equal((await tab.press("Enter")).screen, "map");
  const start = await heroColumn(tab);
  for (const key of ["ArrowRight", "l", "d", "6"]) await tab.press(key);
  assert.equal(await heroColumn(tab), start + 4);
  await tab.press("h");
  assert.equal(await heroColumn(tab), start + 3);
  assert.equal((await tab.press("i")).screen, "inventory");
  assert.equal((await tab.press("Escape")).screen, "map");
  assert.equal((await tab.press("F1")).screen, "help");
});

browserTest("AltGr, dead keys and the Bulgarian layout give one command a key", async ({ open }) => {
  const tab = await open();
  await startTutorial(tab);
  const german = [
    { key: "@", code: "KeyQ", ctrlKey: true, altKey: true },
    { key: "@", code: "KeyQ", modifierAltGraph: true },
  ];
  for (const key of german) {
    assert.equal(await sendKey(tab, { key: "AltGraph" }), false);
    assert.deepEqual((await tab.act(() => sendKey(tab, key))).screens.slice(-2), ["map", "character"]);
    await tab.press("Escape");
  }

  const start = await heroColumn(tab);
  // An accent that does not combine is followed by the plain letter. Its own key is the one for `;` elsewhere.
  assert.equal(await sendKey(tab, { key: "Dead", code: "Semicolon" }), false);
  assert.equal((await tab.act(() => sendKey(tab, { key: "l", code: "KeyL" }))).screen, "map");
  assert.equal(await heroColumn(tab), start + 1);

  await tab.act(() => sendKey(tab, { key: "л", code: "KeyL" }));
  assert.equal(await heroColumn(tab), start + 2);
  assert.equal((await tab.act(() => sendKey(tab, { key: "и", code: "KeyI" }))).screen, "inventory");
});

browserTest("the browser's shortcuts are left to it", async ({ open }) => {
  const tab = await open();
  const { hash } = await startTutorial(tab);
  const shortcuts: Key[] = [
    ...["l", "p", "w", "+", "0", "Tab"].map((key) => ({ key, ctrlKey: true })),
    ...["d", "ArrowLeft", "Home"].map((key) => ({ key, altKey: true })),
    ...["F5", "F6", "F11", "F12"].map((key) => ({ key })),
    { key: "l", metaKey: true },
    { key: "l", ctrlKey: true, altKey: true },
  ];
  for (const key of shortcuts) assert.equal(await sendKey(tab, key), false, JSON.stringify(key));
  const after = await tab.press("i");
  assert.deepEqual([after.hash, after.screen], [hash, "inventory"]);
});

browserTest(
  "Android's composition gives one command a key, and its corrections give none",
  async ({ open }) => {
    const tab = await open();
    await startTutorial(tab);
    await tab.page.tap("#tool-all");
    await tab.page.tap("#tool-keyboard");
    const start = await heroColumn(tab);
    const unknownKey = () =>
      tab.devtools.send("Input.dispatchKeyEvent", {
        type: "rawKeyDown",
        windowsVirtualKeyCode: 229,
        key: "Unidentified",
      });
    const compose = async (text: string) => {
      await unknownKey();
      await tab.devtools.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    };
    const commit = (text: string) => tab.devtools.send("Input.insertText", { text });

    for (const word of ["l", "ll", "lll"]) await tab.act(() => compose(word));
    assert.equal(await heroColumn(tab), start + 3);
    await compose("lll");
    await commit("hall");
    await tab.act(async () => {
      await unknownKey();
      await commit("h");
    });
    assert.equal(await heroColumn(tab), start + 2);

    await sendKey(tab, { key: "Dead" });
    await compose("'");
    await tab.act(() => commit("l"));
    assert.equal(await heroColumn(tab), start + 3);
    assert.equal((await tab.seen()).told.filter((message) => /room/i.test(message) && /chat/i.test(message)).length, 0);
  },
  phone,
);

browserTest("the command field completes, recalls, and gives the keys back", async ({ open }) => {
  const tab = await open();
  await startTutorial(tab);
  const { keyboard } = tab.page;
  const field = tab.page.getByRole("combobox");
  await keyboard.type(":invent");
  await tab.page.getByRole("option", { name: "inventory" }).waitFor();
  await keyboard.press("Tab");
  assert.equal((await field.inputValue()).trim(), "inventory");
  assert.equal((await tab.press("Enter")).screen, "inventory");
  assert.equal((await tab.press("Escape")).screen, "map");

  await keyboard.type(":draft");
  await keyboard.press("ArrowUp");
  assert.equal((await field.inputValue()).trim(), "inventory");
  await keyboard.press("ArrowDown");
  assert.equal(await field.inputValue(), "draft");
  await keyboard.press("Escape");
  const start = await heroColumn(tab);
  await tab.press("l");
  assert.equal(await heroColumn(tab), start + 1);

  // Tab fights on the map, so this is the keyboard's way to the tools.
  await keyboard.type(":");
  await keyboard.press("Tab");
  assert.equal(await tab.page.textContent(":focus"), "Open a file");
});
