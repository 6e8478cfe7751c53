// Someone in the workshop, in a browser profile of their own.
import type { Browser, Page } from "../../../src/web/site/packages.ts";
import { type Device, newProfile } from "./browser.ts";
import { eventually, Tab } from "./tab.ts";

export const laptop: Device = { viewport: { width: 1440, height: 860 } };

export class Author {
  readonly page: Page;

  private constructor(readonly tab: Tab) {
    this.page = tab.page;
  }

  static async open(browser: Browser, url: string | URL, device: Device = {}): Promise<Author> {
    const author = new Author(await Tab.blank(await newProfile(browser, { ...laptop, ...device })));
    await author.page.goto(String(url));
    return author;
  }

  /** By a link, under that name, until the project has been checked. */
  static async enter(browser: Browser, link: string, name: string, device: Device = {}): Promise<Author> {
    const author = await Author.open(browser, link, device);
    await author.page.fill("dialog input", name);
    await author.page.keyboard.press("Enter");
    await author.checked();
    return author;
  }

  /** A button, in the topmost dialog if one is open. */
  async click(name: string | RegExp): Promise<void> {
    const dialogs = this.page.locator("dialog[open]");
    const scope = (await dialogs.count()) > 0 ? dialogs.last() : this.page;
    await scope.getByRole("button", { name, exact: true }).first().click();
  }

  show = (tab: string) => this.page.getByRole("tab", { name: tab }).click();
  state = (state: string) => this.page.waitForSelector(`#sync-state[data-state="${state}"]`);
  checked = (state?: string) =>
    this.page.waitForSelector(state ? `.problems[data-state="${state}"]` : ".problems[data-state]");
  openFile = (path: string) => this.page.click(`.tree button[title="${path}"]`);

  async newFile(path: string, text: string): Promise<void> {
    await this.click("New file");
    await this.page.fill("dialog input", path);
    await this.page.keyboard.press("Enter");
    await this.page.waitForSelector(`.cm-content[aria-label="${path}"]:focus`);
    await this.page.keyboard.insertText(text);
  }

  /** The lines that the editor has drawn, without the others' cursors. */
  text(): Promise<string> {
    return this.page.$$eval(".cm-line", (lines) =>
      lines
        .map((line) => {
          const copy = line.cloneNode(true) as Element;
          for (const caret of copy.querySelectorAll(".cm-ySelectionCaret")) caret.remove();
          return copy.textContent;
        })
        .join("\n"),
    );
  }

  sees(text: string): Promise<unknown> {
    return eventually(`the text ${text}`, async () => (await this.text()).includes(text));
  }

  /** Selects the first place that has it, as the editor's search does. */
  async select(text: string): Promise<void> {
    const { keyboard } = this.page;
    await this.page.focus(".cm-content");
    await keyboard.press("Control+Home");
    await keyboard.press("Control+f");
    await this.page.fill(".cm-search [main-field]", text);
    await keyboard.press("End");
    await keyboard.press("Enter");
    await keyboard.press("Escape");
  }

  async replace(old: string, text: string): Promise<void> {
    await this.select(old);
    await this.page.keyboard.insertText(text);
  }

  /** What the game beside the editor shows, once it holds. */
  game<T>(what: string, read: (frame: NonNullable<Window["lastFrame"]>, told: string[]) => T): Promise<T> {
    return eventually(what, async () => {
      const frame = this.page.frames()[1];
      const seen = await frame?.evaluate(
        () => window.lastFrame && { frame: { ...window.lastFrame, cells: undefined }, told: window.told },
      );
      return seen && read({ ...seen.frame, cells: new Uint32Array() }, seen.told);
    });
  }
}
