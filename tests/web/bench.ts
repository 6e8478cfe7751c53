// Measures the site in Chromium: its size, a cold start, the time from a key to its picture, and the cost of idling.
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "../../src/web/site/packages.ts";
import { type Device, desktop, launch, newProfile, phone } from "./support/browser.ts";
import { share } from "./support/figures.ts";
import { type Host, startHost } from "./support/host.ts";
import { startRun } from "./support/scenes.ts";
import { Tab } from "./support/tab.ts";

const starts = 5;
const keys = 200;
const idleSeconds = 5;

function report(what: string, figure: string): void {
  console.log(`${what.padEnd(52)}${figure}`);
}

interface Start {
  /** Since the navigation began: the title's menu has been painted, and a key pressed then has been answered. */
  title: number;
  ready: number;
  /** Of the files that were asked for before the title was up, and of all. */
  bytesToTitle: number;
  bytes: number;
}

function timeStart(): void {
  const answered = (title: number) => {
    if (window.lastFrame?.page?.selected === 1) console.info(JSON.stringify({ title, ready: performance.now() }));
  };
  const shown = () => {
    const title = performance.now();
    addEventListener("arkanum-frame", () => answered(title));
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
  };
  const came = () => {
    performance.mark("title");
    requestAnimationFrame(() => setTimeout(shown));
  };
  addEventListener("arkanum-frame", came, { once: true });
}

/** In a new browser, which has compiled and cached nothing. */
async function coldStart(host: Host, slowdown: number): Promise<Start> {
  const browser = await launch();
  try {
    const tab = await Tab.blank(await newProfile(browser, desktop));
    await sleep(1000);
    await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await tab.page.addInitScript(timeStart);
    host.sent.length = 0;
    const [message] = await Promise.all([
      tab.page.waitForEvent("console", (one) => one.type() === "info"),
      tab.page.goto(host.url),
    ]);
    await sleep(1000);
    const later = await tab.page.evaluate(() => {
      const title = performance.getEntriesByName("title")[0]?.startTime ?? 0;
      const isLater = ({ name, startTime }: PerformanceEntry) => startTime > title && !/literata|name\./.test(name);
      return performance
        .getEntriesByType("resource")
        .filter(isLater)
        .map(({ name }) => name);
    });
    const sum = (files: Host["sent"]) => files.reduce((total, { bytes }) => total + bytes, 0);
    const first = host.sent.filter(({ path }) => !later.includes(host.url + path));
    return { ...JSON.parse(message.text()), bytesToTitle: sum(first), bytes: sum(host.sent) };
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
      const { hash } = window.lastFrame ?? {};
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
      if (window.lastFrame?.hash === hash) throw new Error("A key played no turn.");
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
    if ((await startRun(tab)).screen === "talents") await tab.enter("1");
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
    const results: Start[] = [];
    for (let round = 0; round < starts; ++round) results.push(await coldStart(host, slowdown));
    const figure = (name: keyof Start, part: number) =>
      share(
        results.map((start) => start[name]),
        part,
      );
    const size = (name: keyof Start) => `${(figure(name, 1) / 1000).toFixed(0)} kB`;
    const time = (name: keyof Start) => `${figure(name, 0.5).toFixed(0)} ms, at best ${figure(name, 0).toFixed(0)} ms`;
    if (slowdown === 1) report("Sent for the title screen; in all", `${size("bytesToTitle")}; ${size("bytes")}`);
    report(`Cold start at 1/${slowdown} of the CPU: title screen`, time("title"));
    report(`Cold start at 1/${slowdown} of the CPU: first key answered`, time("ready"));
  }
  await play(host, "Desktop", desktop);
  await play(host, "Phone", phone);
} finally {
  await host.close();
}
