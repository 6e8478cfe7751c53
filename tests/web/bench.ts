// Measures the site in Chromium: its size, a cold start, the time from a key to its picture, and the cost of idling.
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "../../src/web/site/packages.ts";
import { type Device, desktop, launch, newProfile, phone } from "./support/browser.ts";
import { type Host, startHost } from "./support/host.ts";
import { startRun } from "./support/scenes.ts";
import { Tab } from "./support/tab.ts";

const starts = 5;
const keys = 200;
const idleSeconds = 5;

function share(values: number[], part: number): number {
  return [...values].sort((one, other) => one - other)[Math.floor((values.length - 1) * part)] ?? Number.NaN;
}

function report(what: string, figure: string): void {
  console.log(`${what.padEnd(52)}${figure}`);
}

/** In a new browser, which has compiled and cached nothing. The clock stops once the title's menu has been painted. */
async function coldStart(host: Host, slowdown: number): Promise<{ time: number; bytes: number }> {
  const browser = await launch();
  try {
    const tab = await Tab.blank(await newProfile(browser, desktop));
    await sleep(1000);
    await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await tab.page.addInitScript(() => {
      const shown = () => requestAnimationFrame(() => setTimeout(() => console.info(performance.now())));
      addEventListener("arkanum-frame", shown, { once: true });
    });
    host.sent.length = 0;
    const [message] = await Promise.all([
      tab.page.waitForEvent("console", (one) => one.type() === "info"),
      tab.page.goto(host.url),
    ]);
    await sleep(1000);
    return { time: Number(message.text()), bytes: host.sent.reduce((sum, { bytes }) => sum + bytes, 0) };
  } finally {
    await browser.close();
  }
}

/** For steps, which are stored before they are shown: how long until the frame came, and what painting it took. */
async function timeKeys(tab: Tab): Promise<{ toFrame: number; painting: number; frames: number }[]> {
  return tab.page.evaluate(async (count) => {
    const times = [];
    for (let step = 0; step < count; ++step) {
      await new Promise((done) => setTimeout(done, 40 + (step % 17)));
      const start = performance.now();
      let frames = 0;
      let frameStart = start;
      let isShown = false;
      const tick = () => {
        ++frames;
        frameStart = performance.now();
        if (!isShown) requestAnimationFrame(tick);
      };
      requestAnimationFrame(tick);
      const came = new Promise((done) => addEventListener("arkanum-frame", done, { once: true }));
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: step % 2 ? "h" : "l", bubbles: true }));
      await came;
      isShown = true;
      const toFrame = performance.now() - start;
      await new Promise(requestAnimationFrame);
      times.push({ toFrame, painting: performance.now() - frameStart, frames });
    }
    return times;
  }, keys);
}

async function cpuSeconds(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function play(host: Host, name: string, device: Device): Promise<void> {
  const browser = await launch();
  try {
    const tab = await Tab.open(await newProfile(browser, device), host.url);
    await startRun(tab);
    const times = await timeKeys(tab);
    const spread = (values: number[]) =>
      `${share(values, 0.5).toFixed(1)} ms, 95% within ${share(values, 0.95).toFixed(1)} ms`;
    report(`${name}: from a key to its stored frame`, spread(times.map(({ toFrame }) => toFrame)));
    report(`${name}: painting it`, spread(times.map(({ painting }) => painting)));
    report(
      `${name}: drawn at the next animation frame`,
      `${times.filter(({ frames }) => frames === 1).length} of ${keys} keys`,
    );
    await sleep(10_000);
    const before = await cpuSeconds(browser);
    await sleep(idleSeconds * 1000);
    report(
      `${name}: the page's CPU time in ${idleSeconds} idle seconds`,
      `${(((await cpuSeconds(browser)) - before) * 1000).toFixed(0)} ms`,
    );
  } finally {
    await browser.close();
  }
}

const host = await startHost();
try {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, no graphics card`);
  for (const slowdown of [1, 4]) {
    const results = [];
    for (let round = 0; round < starts; ++round) results.push(await coldStart(host, slowdown));
    const times = results.map(({ time }) => time);
    if (slowdown === 1) report("Sent until the title screen", `${((results[0]?.bytes ?? 0) / 1000).toFixed(0)} kB`);
    report(
      `Cold start, CPU slowed ${slowdown} times`,
      `${share(times, 0.5).toFixed(0)} ms, at best ${share(times, 0).toFixed(0)} ms`,
    );
  }
  await play(host, "Desktop", desktop);
  await play(host, "Phone", phone);
} finally {
  await host.close();
}
