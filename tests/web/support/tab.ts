// One tab with the game, as a test plays it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Frame, Point } from "../../../src/web/page/engine/game.ts";
import type { BrowserContext, CDPSession, Page } from "../../../src/web/site/packages.ts";

declare global {
  interface Window {
    lastFrame?: Frame;
    frameCount: number;
    /** Every message so far. */
    told: string[];
    /** Resolves once no short timer is set and nothing is being fetched or stored. */
    quiet(): Promise<void>;
  }
}

/** A frame, with its cells as rows of text in which a column is one character. */
export type Seen = Omit<Frame, "cells"> & { lines: string[]; tiles: string[]; screen: string; told: string[] };

export const patience = 30_000;

// tsx wraps named functions in `__name`, also those that are sent to the page.
const watcher = `
  window.__name = (value) => value;
  window.frameCount = 0;
  window.told = [];
  addEventListener("arkanum-frame", ({ detail }) => {
    window.lastFrame = detail;
    ++window.frameCount;
    window.told.push(...detail.messages.map(({ text }) => text));
  });
  {
    const pending = new Set();
    const { setTimeout, clearTimeout } = window;
    const { transaction } = IDBDatabase.prototype;
    window.setTimeout = (action, delay = 0) => {
      const timer = setTimeout(() => { pending.delete(timer); action(); }, delay);
      if (delay <= 300) pending.add(timer);
      return timer;
    };
    window.clearTimeout = (timer) => { pending.delete(timer); clearTimeout(timer); };
    IDBDatabase.prototype.transaction = function (...parts) {
      const begun = transaction.apply(this, parts);
      pending.add(begun);
      for (const end of ["complete", "abort"]) begun.addEventListener(end, () => pending.delete(begun));
      return begun;
    };
    for (const [owner, name] of [[window, "fetch"], [Response.prototype, "arrayBuffer"]]) {
      const original = owner[name];
      owner[name] = function (...parts) {
        const begun = original.apply(this, parts);
        const end = () => pending.delete(begun);
        pending.add(begun);
        begun.then(end, end);
        return begun;
      };
    }
    // A replay that is playing never falls quiet.
    window.quiet = async () => {
      for (let calm = 0, rounds = 0; calm < 2 && rounds < 500; ++rounds) {
        await new Promise((done) => setTimeout(done, 8));
        calm = pending.size === 0 ? calm + 1 : 0;
      }
    };
  }`;

function readFrame(): Seen | undefined {
  const refusal = document.getElementById("stop")?.textContent;
  if (!window.lastFrame && document.documentElement.dataset.state === "stopped") throw new Error(refusal);
  if (!window.lastFrame) return undefined;
  const { cells, ...frame } = window.lastFrame;
  const rowsOf = (onlyTiles: boolean) =>
    Array.from({ length: frame.rows }, (_, y) =>
      Array.from({ length: frame.columns }, (_, x) => {
        const [glyph = 0, , , flags = 0] = cells.subarray((y * frame.columns + x) * 4);
        return glyph === 0 || glyph > 0xffff || (onlyTiles && !(flags & 8)) ? " " : String.fromCharCode(glyph);
      }).join(""),
    );
  return { ...frame, lines: rowsOf(false), tiles: rowsOf(true), screen: frame.screens.at(-1) ?? "", told: window.told };
}

/** Asks again and again until the answer is truthy. */
export async function eventually<T>(what: string, ask: () => Promise<T | false | undefined | null> | T): Promise<T> {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(15)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

export class Tab {
  /** Errors of the page, breaches of its policy, and requests to other hosts. */
  readonly problems: string[] = [];

  private constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
  ) {}

  /** Empty, for a test that must prepare something before the page loads. */
  static async blank(profile: BrowserContext): Promise<Tab> {
    const page = await profile.newPage();
    const tab = new Tab(page, await profile.newCDPSession(page));
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => tab.problems.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && tab.problems.push(message.text()));
    page.on("request", (request) => {
      if (!/^(blob:)?http:\/\/(127\.0\.0\.1|home\.test):/.test(request.url())) tab.problems.push(request.url());
    });
    await page.addInitScript(watcher);
    return tab;
  }

  static async open(profile: BrowserContext, url: string): Promise<Tab> {
    const tab = await Tab.blank(profile);
    await tab.visit(url);
    return tab;
  }

  /** Waits until the game is ready. */
  async visit(url: string): Promise<Seen> {
    await this.page.goto(url);
    return this.started();
  }

  async reload(): Promise<Seen> {
    await this.page.reload();
    return this.started();
  }

  // The title is up before all of the content has come.
  private async started(): Promise<Seen> {
    await this.seen();
    await this.page.evaluate(() => window.quiet());
    return this.seen();
  }

  seen(): Promise<Seen> {
    return this.until("a frame", () => true);
  }

  async until(what: string, holds: (seen: Seen) => unknown): Promise<Seen> {
    let seen: Seen | undefined;
    try {
      return await eventually<Seen>(what, async () => {
        seen = await this.page.evaluate(readFrame);
        return seen && Boolean(holds(seen)) && seen;
      });
    } catch (cause) {
      const shown = [
        seen?.screens.join(" > "),
        ...(seen?.lines.filter((line) => line.trim()) ?? []),
        ...(seen?.told.slice(-5) ?? []),
      ];
      throw new Error([`Waited in vain for ${what}.`, String(cause), ...shown, ...this.problems].join("\n"), { cause });
    }
  }

  onScreen(name: string): Promise<Seen> {
    return this.until(`the screen ${name}`, ({ screen }) => screen === name);
  }

  hears(words: RegExp): Promise<Seen> {
    return this.until(`the message ${words}`, ({ told }) => told.some((message) => words.test(message)));
  }

  /** Does something that the game answers, and waits until it has come to rest. */
  async act(action: () => Promise<unknown>): Promise<Seen> {
    const before = await this.page.evaluate(() => window.frameCount);
    await action();
    await eventually("an answer", () => this.page.evaluate((count) => window.frameCount > count, before));
    await this.page.evaluate(() => window.quiet());
    return this.seen();
  }

  press(key: string): Promise<Seen> {
    return this.act(() => this.page.keyboard.press(key));
  }

  /** Types lines into the command field, and leaves it. */
  async enter(...lines: string[]): Promise<Seen> {
    for (const line of lines) {
      // On a phone the field is folded away until it is wanted.
      if (!(await this.page.isVisible("#command"))) {
        await this.page.tap("#tool-all");
        await this.page.tap("#tool-command");
      }
      await this.page.fill("#command", line);
      await this.press("Enter");
    }
    await this.page.focus("#stage");
    return this.seen();
  }

  /** The middle of a cell, in CSS pixels. */
  pixelOf(cell: Point): Promise<Point> {
    return this.page.evaluate(({ x, y }) => {
      const canvas = document.getElementById("cells") as HTMLCanvasElement;
      const { left, top, width } = canvas.getBoundingClientRect();
      const size = Number(canvas.parentElement?.dataset.cellWidth);
      const { columns = 0, rows = 0 } = window.lastFrame ?? {};
      const scale = width / canvas.width;
      return {
        x: left + (canvas.width / 2 + (x + 0.5 - columns / 2) * size) * scale,
        y: top + (canvas.height / 2 + (y + 0.5 - rows / 2) * 2 * size) * scale,
      };
    }, cell);
  }

  /** As a file is dropped on the window. */
  drop(name: string, bytes: Uint8Array): Promise<void> {
    return this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(file.text), (sign) => sign.charCodeAt(0))], file.name));
        for (const type of ["dragover", "drop"])
          document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      },
      { name, text: Buffer.from(bytes).toString("base64") },
    );
  }

  paste(text: string): Promise<void> {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** The file that an action makes the page give. */
  async download(action: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const parts: Buffer[] = [];
    for await (const part of await download.createReadStream()) parts.push(part);
    return { name: download.suggestedFilename(), bytes: Buffer.concat(parts) };
  }
}

/** Where a glyph is on the map, in cells. */
export function findTile({ tiles }: Seen, glyph: string): Point {
  const y = tiles.findIndex((line) => line.includes(glyph));
  if (y < 0) throw new Error(`There is no ${glyph} on the map:\n${tiles.join("\n")}`);
  return { x: tiles[y]?.indexOf(glyph) ?? 0, y };
}
