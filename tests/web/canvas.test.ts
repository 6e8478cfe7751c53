// The canvas: sharpness, what is drawn when, and what it costs to stand still.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gridFor } from "../../src/web/page/canvas/grid.ts";
import { launch, newProfile } from "./support/browser.ts";
import { startHost } from "./support/host.ts";
import { startRun, startTutorial } from "./support/scenes.ts";
import { browserTest } from "./support/suite.ts";
import { findTile, Tab } from "./support/tab.ts";

const painted = (tab: Tab) =>
  tab.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

test("any window from 320 by 400 on has whole, square tiles and room for a layout", () => {
  for (const ratio of [1, 1.1, 1.25, 1.5, 2, 2.625, 3])
    for (let width = 320; width < 3900; width += 97)
      for (let height = 400; height < 2200; height += 131)
        for (const [touch, zoom] of [
          [false, 0],
          [true, 0],
          [false, 9],
          [true, -3],
        ] as const) {
          const room = { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio, touch, zoom };
          const grid = gridFor(room);
          const what = JSON.stringify({ room, grid });
          assert.ok(Object.values(grid).every(Number.isInteger) && grid.cellHeight === 2 * grid.cellWidth, what);
          assert.ok(grid.columns >= 36 && grid.rows >= 20 && grid.left >= 0 && grid.top >= 0, what);
          if (zoom === 0) assert.ok(grid.cellWidth / ratio >= 7.5, what);
        }
});

for (const ratio of [1, 1.25, 1.5, 2])
  test(`at a pixel ratio of ${ratio} the screen shows the canvas pixel for pixel`, async () => {
    const [browser, host] = await Promise.all([
      launch(`--force-device-scale-factor=${ratio}`, "--window-size=903,701"),
      startHost(),
    ]);
    try {
      const tab = await Tab.open(await newProfile(browser, { viewport: null }), host.url);
      await startTutorial(tab);
      await tab.page.evaluate(() => document.getElementById("notices")?.remove());
      await painted(tab);
      const { data } = await tab.devtools.send("Page.captureScreenshot");
      const found = await tab.page.evaluate(async (png) => {
        const canvas = document.getElementById("cells") as HTMLCanvasElement;
        const { width, height } = canvas;
        const pixelsOf = (image: CanvasImageSource) => {
          const context = new OffscreenCanvas(width, height).getContext("2d");
          context?.drawImage(image, 0, 0);
          return new Uint32Array(context?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0));
        };
        const shown = pixelsOf(
          await createImageBitmap(new Blob([Uint8Array.from(atob(png), (sign) => sign.charCodeAt(0))])),
        );
        const drawn = pixelsOf(canvas);
        const isOpaque = (pixel: number) => pixel >>> 24 === 255;
        return {
          ratio: devicePixelRatio,
          opaque: drawn.filter(isOpaque).length,
          wrong: drawn.filter((pixel, index) => isOpaque(pixel) && pixel !== shown[index]).length,
        };
      }, data);
      assert.ok(found.opaque > 5000);
      assert.deepEqual([found.ratio, found.wrong], [ratio, 0]);
    } finally {
      await Promise.all([browser.close(), host.close()]);
    }
  });

browserTest("drawing only the changed cells leaves the picture that drawing them all would", async ({ open }) => {
  const tab = await open();
  await startRun(tab);
  await tab.enter("talent", "1", "explore", "overview", "back", "explore", "explore", "fight", "fight");
  assert.match((await tab.press(";")).lines.join(), /goblin|toad/);
  await tab.press("Escape");
  await painted(tab);
  const differing = await tab.page.evaluate(() => {
    const canvas = document.getElementById("cells") as HTMLCanvasElement;
    const pixels = () => {
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      context?.drawImage(canvas, 0, 0);
      return context?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    };
    const piecemeal = pixels();
    canvas.dispatchEvent(new Event("contextrestored"));
    return pixels().filter((value, index) => value !== piecemeal[index]).length;
  });
  assert.equal(differing, 0);
});

browserTest("a key is drawn by the next animation frame, in few cells, and then nothing runs", async ({ open }) => {
  const tab = await open();
  await startTutorial(tab);
  await tab.press(";");
  const drawn = await tab.page.evaluate(async () => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    let count = 0;
    prototype.fillText = function (...parts) {
      ++count;
      fillText.apply(this, parts);
    };
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "l", bubbles: true }));
    await Promise.resolve();
    await new Promise(requestAnimationFrame);
    const forKey = count;
    document.getElementById("cells")?.dispatchEvent(new Event("contextrestored"));
    return { forKey, forAll: count - forKey };
  });
  assert.ok(drawn.forKey > 0 && drawn.forKey < drawn.forAll / 2, JSON.stringify(drawn));

  await tab.press("Escape");
  // Past the snapshot that a pause brings.
  await tab.page.waitForTimeout(2000);
  await tab.devtools.send("Performance.enable");
  const work = async () => {
    const { metrics } = await tab.devtools.send("Performance.getMetrics");
    return metrics.filter(({ name }) => /^(ScriptDuration|LayoutCount|RecalcStyleCount)$/.test(name));
  };
  const before = await work();
  await tab.page.waitForTimeout(1000);
  assert.equal(before.length, 3);
  assert.deepEqual(await work(), before);
});

browserTest("hovering examines and plays nothing, a click walks there, and a resize is followed", async ({ open }) => {
  const tab = await open();
  const before = await startTutorial(tab);
  const door = await tab.pixelOf(findTile(before, "+"));
  const hovering = await tab.act(() => tab.page.mouse.move(door.x, door.y));
  assert.match(hovering.lines.at(-1) ?? "", /Door/);
  assert.doesNotMatch(before.lines.at(-1) ?? "", /Door/);
  assert.equal(hovering.hash, before.hash);
  assert.notEqual((await tab.act(() => tab.page.mouse.click(door.x, door.y))).hash, before.hash);

  await tab.page.setViewportSize({ width: 420, height: 700 });
  findTile(await tab.until("the narrow layout", ({ columns }) => columns < 50), "@");
});

browserTest("the tools change the size, and silence the sounds", async ({ blank, host }) => {
  const tab = await blank();
  await tab.page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.tones = String(Number(document.body.dataset.tones ?? 0) + 1);
      start.call(this, when);
    };
  });
  await tab.visit(host.url);
  const tones = async () => Number(await tab.page.getAttribute("body", "data-tones"));
  const { columns } = await startTutorial(tab);
  await tab.press("x");
  await tab.press("x");
  const heard = await tones();
  assert.ok(heard > 0);
  await tab.act(() => tab.page.getByRole("button", { name: "Sound", pressed: true }).click());
  await tab.enter("explore", "explore", "descend");
  assert.equal(await tones(), heard);

  const larger = await tab.act(() => tab.page.getByRole("button", { name: "Larger" }).click());
  assert.ok(larger.columns < columns);
  const again = await tab.reload();
  assert.deepEqual([again.columns, again.settings.sound], [larger.columns, false]);
});
