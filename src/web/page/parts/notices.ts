// What the page itself has to tell: a card over the game, one for each subject.
import { button, type Child, element, icon, make } from "./dom.ts";
import type { Say } from "./words.ts";

export interface Notice {
  subject: "storage" | "link" | "file";
  text: string;
  /** A warning stays, and is read out at once. A note goes by itself after this many seconds. */
  lasts: "warning" | "until_closed" | number;
  controls?: Child[];
}

export class Notices {
  private readonly cards = new Map<Notice["subject"], HTMLElement>();

  constructor(private readonly say: Say) {}

  show({ subject, text, lasts, controls = [] }: Notice): void {
    const close = button("plain close", () => card.remove(), icon("close"));
    close.setAttribute("aria-label", this.say("page.close"));
    const row = controls.some(Boolean) && make("div", "controls", ...controls);
    const card = make("div", lasts === "warning" ? "notice warning" : "notice", make("p", "", text), close, row);
    if (lasts === "warning") card.setAttribute("role", "alert");
    if (typeof lasts === "number") setTimeout(() => card.remove(), lasts * 1000);
    this.hide(subject);
    this.cards.set(subject, card);
    element("notices", HTMLElement).append(card);
  }

  hide(subject: Notice["subject"]): void {
    this.cards.get(subject)?.remove();
  }
}
