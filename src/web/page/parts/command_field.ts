// The field in which lines are typed, with completion and history.
import type { Game } from "../engine/game.ts";
import { element, fill, make, mayTakeFocus } from "./dom.ts";

const mostHistory = 200;
const mostCompletions = 30;

export class CommandField {
  readonly input = element("command", HTMLInputElement);
  private readonly form = element("command-form", HTMLFormElement);
  private readonly list = element("completions", HTMLElement);
  private readonly history: string[] = [];
  /** Past the history's end for the line being written, which waits in `draft` meanwhile. */
  private recalled = 0;
  private draft = "";
  private completions: string[] = [];
  private chosen: number | undefined;
  /** Who opened it for one line. The game stands still until it gets that. A player who comes by hand stays. */
  private openedBy: "game" | "page" | undefined;

  constructor(
    private readonly game: Game,
    private readonly leave: () => void,
  ) {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.input.addEventListener("input", () => this.suggest());
    this.input.addEventListener("keydown", (event) => this.press(event));
    this.input.addEventListener("blur", () => {
      // Another window has the focus for now, perhaps to copy an invite from.
      if (document.activeElement !== this.input) this.cancel();
    });
    element("command-close", HTMLElement).addEventListener("click", () => this.close());
    // A press on a completion or a button leaves the keyboard up.
    this.form.addEventListener("mousedown", (event) => {
      if (event.target !== this.input) event.preventDefault();
    });
  }

  open(start: string, by: "game" | "page"): void {
    this.openedBy = by;
    this.form.classList.add("open");
    if (mayTakeFocus()) this.input.focus();
    this.write(start);
    this.suggest();
  }

  private write(text: string): void {
    this.input.value = text;
    this.input.setSelectionRange(text.length, text.length);
  }

  private cancel(): void {
    if (this.openedBy === "game") this.game.feed({ type: "prompt_cancelled" });
    this.openedBy = undefined;
    this.form.classList.remove("open");
    this.offer([]);
  }

  private close(): void {
    this.write("");
    this.recalled = this.history.length;
    this.cancel();
    this.leave();
  }

  private submit(): void {
    const text = this.input.value;
    if (!text.trim()) {
      this.close();
      return;
    }
    if (this.history.at(-1) !== text) this.history.push(text);
    if (this.history.length > mostHistory) this.history.shift();
    this.recalled = this.history.length;
    const wasOpened = this.openedBy !== undefined;
    this.openedBy = undefined;
    this.write("");
    this.offer([]);
    if (wasOpened) this.close();
    this.game.feed({ type: "line", text });
  }

  private press(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key === "Escape") this.close();
    else if (event.key === "ArrowUp") this.recall(-1);
    else if (event.key === "ArrowDown") this.recall(1);
    else if (event.key === "Tab" && this.completions.length > 0) this.complete(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  }

  private recall(step: number): void {
    const wanted = this.recalled + step;
    if (wanted < 0 || wanted > this.history.length) return;
    if (this.recalled === this.history.length) this.draft = this.input.value;
    this.recalled = wanted;
    this.write(this.history[wanted] ?? this.draft);
    this.offer([]);
  }

  private complete(step: number): void {
    const count = this.completions.length;
    this.chosen = ((this.chosen ?? (step > 0 ? -1 : 0)) + step + count) % count;
    this.write(this.completions[this.chosen] ?? "");
    if (count === 1) {
      this.suggest();
      return;
    }
    for (const [index, option] of [...this.list.children].entries())
      option.setAttribute("aria-selected", String(index === this.chosen));
    this.input.setAttribute("aria-activedescendant", `completion-${this.chosen}`);
    this.list.children[this.chosen]?.scrollIntoView({ block: "nearest" });
  }

  // With an empty field there are none, so that Tab leads on to the tools.
  private suggest(): void {
    const start = this.input.value;
    const lines = start.trim() ? this.game.completions(start) : [];
    this.offer(lines.filter((line) => line.trim() !== start.trim()).slice(0, mostCompletions));
  }

  private offer(lines: string[]): void {
    this.completions = lines;
    this.chosen = undefined;
    const options = lines.map((line, index) => {
      const option = Object.assign(make("li", "", line), { id: `completion-${index}` });
      option.setAttribute("role", "option");
      option.addEventListener("click", () => {
        this.write(line);
        this.suggest();
      });
      return option;
    });
    fill(this.list, ...options);
    this.list.hidden = lines.length === 0;
    this.input.setAttribute("aria-expanded", String(lines.length > 0));
    this.input.removeAttribute("aria-activedescendant");
  }
}
