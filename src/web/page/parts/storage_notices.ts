// Tells the player how safe the saves are, and offers the run as a file.
import type { Game, StorageState } from "../engine/game.ts";
import { button } from "./dom.ts";
import { recall, remember } from "./memory.ts";
import type { Notices } from "./notices.ts";

/** That the saves are only local is told at a pause in the game, or else after this long. */
const longestWait = 5 * 60_000;
const pauses = ["menu", "slots", "end"];

export class StorageNotices {
  private wasFailing = false;
  private untold: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly game: Game,
    private readonly notices: Notices,
  ) {
    // The browser then asks before it closes the tab.
    addEventListener("beforeunload", (event) => this.wasFailing && event.preventDefault());
  }

  follow(storage: StorageState): void {
    const { game } = this;
    clearTimeout(this.untold);
    this.untold = undefined;
    if (storage.state === "failing")
      this.offerRun(game.say("page.storage.failing", { cause: storage.cause }), "warning");
    else if (this.wasFailing)
      this.notices.show({ subject: "storage", text: game.say("page.storage.recovered"), lasts: 4 });
    if (storage.state === "evictable" && !recall("told_local"))
      this.untold = setTimeout(() => this.tellLocal(), longestWait);
    this.wasFailing = storage.state === "failing";
  }

  noteScreen(screen: string): void {
    if (this.untold !== undefined && pauses.includes(screen)) this.tellLocal();
  }

  private tellLocal(): void {
    clearTimeout(this.untold);
    this.untold = undefined;
    remember("told_local", "yes");
    this.offerRun(this.game.say("page.storage.local"), 10);
  }

  private offerRun(text: string, lasts: "warning" | number): void {
    const download = button("main", () => this.game.offerRunFile(), this.game.say("page.tool.download"));
    this.notices.show({ subject: "storage", text, lasts, controls: [download] });
  }
}
