// Phones: the game by fingers alone.
import assert from "node:assert/strict";
import type { Point } from "../../src/web/page/engine/game.ts";
import { phone, phoneOnItsSide } from "./support/browser.ts";
import { startRun, startTutorial } from "./support/scenes.ts";
import { browserTest } from "./support/suite.ts";
import { eventually, findTile, type Seen, type Tab } from "./support/tab.ts";

function tapButton(tab: Tab, name: string | RegExp): Promise<Seen> {
  return tab.act(() => tab.page.getByRole("button", { name, exact: true }).tap());
}

async function tapCell(tab: Tab, cell: Point): Promise<Seen> {
  const { x, y } = await tab.pixelOf(cell);
  return tab.act(() => tab.page.touchscreen.tap(x, y));
}

async function touch(tab: Tab, type: "touchStart" | "touchMove" | "touchEnd", at?: Point): Promise<void> {
  await tab.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [at] : [] });
}

async function swipeUp(tab: Tab, from: Point): Promise<void> {
  await touch(tab, "touchStart", from);
  for (let step = 1; step <= 6; ++step) await touch(tab, "touchMove", { x: from.x, y: from.y - 20 * step });
  await touch(tab, "touchEnd");
}

/** The first tap only shows what the second will do. */
async function aim(tab: Tab, { cursor, hash }: Seen): Promise<Seen> {
  assert.ok(cursor);
  const shown = await tapCell(tab, cursor);
  assert.deepEqual([shown.screen, shown.hash], ["target", hash]);
  return tapCell(tab, cursor);
}

/** What someone who reads the lessons would do next. */
function followLesson(tab: Tab, seen: Seen): Promise<Seen> {
  if (seen.screen === "spells") return tapButton(tab, /^fire/i);
  if (seen.screen === "skills") return tapButton(tab, /^shove/i);
  if (seen.screen === "target") return aim(tab, seen);
  const hero = findTile(seen, "@");
  const text = seen.lines.join("\n");
  if (/Blow coming/.test(text)) return tapButton(tab, seen.tiles[hero.y - 1]?.[hero.x] === "·" ? "north" : "south");
  if (/examiner \d/i.test(text)) {
    const examiner = findTile(seen, "E");
    if (examiner.y !== hero.y) return tapButton(tab, examiner.y < hero.y ? "north" : "south");
    return tapButton(tab, examiner.x === hero.x + 2 ? "Skill" : "east");
  }
  return tapButton(tab, seen.buttons.find(({ kind }) => kind === "main")?.label ?? "Back");
}

browserTest(
  "the tutorial begins with one tap, and is won by touch alone",
  async ({ blank, host }) => {
    const tab = await blank();
    // The same dice every time.
    await tab.page.addInitScript("crypto.getRandomValues = (bytes) => bytes.fill(7)");
    await tab.visit(host.url);
    let seen = await tapButton(tab, /^Tutorial/);
    seen = await tapCell(tab, findTile(seen, "+"));
    for (let taps = 0; taps < 160 && seen.screen !== "end"; ++taps) seen = await followLesson(tab, seen);
    assert.equal(seen.screen, "end", seen.lines.join("\n"));
    assert.ok(
      seen.told.some((message) => /passed/i.test(message)),
      seen.told.slice(-5).join("\n"),
    );
    assert.match(seen.page?.title ?? "", /victory|won/i);
  },
  { ...phone, reducedMotion: "reduce" },
);

browserTest(
  "a hold examines, a swipe is no tap, a held direction repeats, and a long list scrolls",
  async ({ open }) => {
    const tab = await open();
    const start = await startTutorial(tab);
    const door = await tab.pixelOf(findTile(start, "+"));
    await touch(tab, "touchStart", door);
    await tab.until("the door's description", ({ screen }) => screen !== "map");
    await touch(tab, "touchEnd");
    assert.match(JSON.stringify(await tab.seen()), /"title":"(Examine|Door)"/);
    assert.equal((await tapButton(tab, "Back")).hash, start.hash);

    const east = await tab.page.getByRole("button", { name: "east", exact: true }).boundingBox();
    await touch(tab, "touchStart", { x: (east?.x ?? 0) + 20, y: (east?.y ?? 0) + 20 });
    const stepsToDoor = (seen: Seen) => (findTile(seen, "+").x - findTile(seen, "@").x) / 2;
    await tab.until("three steps", (seen) => stepsToDoor(seen) <= stepsToDoor(start) - 3);
    await touch(tab, "touchEnd");

    const { hash } = await tapButton(tab, "More");
    await tab.page.locator("#panel:not(.arriving)").waitFor();
    await swipeUp(tab, { x: 180, y: 400 });
    await eventually("scrolling", () => tab.page.evaluate(() => document.getElementById("panel-body")?.scrollTop));
    assert.equal((await tab.seen()).screen, "menu");
    const map = await tapButton(tab, "Back");
    await swipeUp(tab, await tab.pixelOf({ ...findTile(map, "@"), x: findTile(map, "@").x - 4 }));
    // A tap just after a swipe only stops its momentum.
    await tab.page.waitForTimeout(1000);
    assert.equal((await tab.enter("look")).hash, hash);
  },
  phone,
);

/** What is too small to press, cut off, or on top of something else. */
function faultsOfLayout(tab: Tab): Promise<string[]> {
  return tab.page.evaluate(() => {
    const isShown = (part: Element) => part.checkVisibility() && !part.closest(".unseen, .notice");
    const parts = [...document.querySelectorAll("button, :root:not([data-panel]) #stage")].filter(isShown);
    return parts.flatMap((part) => {
      const box = part.getBoundingClientRect();
      const scrolls = part.closest("#panel-body") !== null;
      const covers = (other: Element) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return (
          other !== part && left < box.right - 1 && right > box.left + 1 && top < box.bottom - 1 && bottom > box.top + 1
        );
      };
      const faults = {
        small: Math.min(box.width, box.height) < 44,
        outside: box.left < 0 || box.right > innerWidth || (!scrolls && (box.top < 0 || box.bottom > innerHeight)),
        cut: part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1,
        covered: !scrolls && parts.some((other) => !other.closest("#panel-body") && covers(other)),
      };
      return Object.entries(faults).flatMap(([fault, has]) =>
        has ? [`${fault}: ${part.id || part.textContent}`] : [],
      );
    });
  });
}

for (const [name, device] of Object.entries({ upright: phone, "on its side": phoneOnItsSide }))
  browserTest(
    `${name} and in German, buttons are large and whole, and the cells can be read`,
    async ({ open }) => {
      const tab = await open();
      assert.deepEqual(await faultsOfLayout(tab), [], "the title");
      const { columns, rows } = await startRun(tab);
      assert.ok(columns >= 36 && rows >= 20, `${columns}x${rows}`);
      assert.ok(Number(await tab.page.getAttribute("#stage", "data-cell-width")) >= 17);
      for (const line of ["explore", "examine", "back; menu", "back; inventory", "back; help"]) {
        await tab.enter(line);
        assert.deepEqual(await faultsOfLayout(tab), [], line);
      }
    },
    { ...device, locale: "de-DE" },
  );

browserTest(
  "nothing is drawn under a notch or the home bar",
  async ({ open }) => {
    const tab = await open();
    await startTutorial(tab);
    await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 24 } });
    const [stage, pad] = await Promise.all(["#stage", "#pad"].map((id) => tab.page.locator(id).boundingBox()));
    assert.equal(stage?.y, 40);
    assert.ok(pad && pad.y + pad.height <= 640 - 24);
  },
  phone,
);

browserTest(
  "an entry that wants words brings up a real field, above where the keyboard comes",
  async ({ open }) => {
    const tab = await open();
    await tapButton(tab, "New game");
    await tab.page.getByRole("button", { name: /^Name/ }).tap();
    assert.ok(((await tab.page.locator("input:focus").boundingBox())?.y ?? 999) < 100);
    await tab.devtools.send("Input.imeSetComposition", { text: "Мир", selectionStart: 3, selectionEnd: 3 });
    await tab.page.keyboard.insertText("Мирослава");
    const { page } = await tapButton(tab, "Send");
    assert.ok(page?.choices.some(({ value }) => value === "Мирослава"));
    assert.equal(await tab.page.isVisible("#command"), false);
  },
  phone,
);
