// What the thumbs press: the frame's buttons and a pad of directions.
import type { Frame, Game, SpecialKey } from "../engine/game.ts";
import { button, changeWatcher, element, fill, icon } from "./dom.ts";

const pad: [SpecialKey, string][] = [
  ["home", "northwest"],
  ["up", "north"],
  ["page_up", "northeast"],
  ["left", "west"],
  ["centre", ""],
  ["right", "east"],
  ["end", "southwest"],
  ["down", "south"],
  ["page_down", "southeast"],
];
const firstRepeat = 420;
const nextRepeat = 170;

export function buttonsOf(buttons: Frame["buttons"], game: Game): HTMLElement[] {
  return buttons.map(({ label, kind }, index) => button(kind, () => game.feed({ type: "button", index }), label));
}

export class Deck {
  private readonly pad = element("pad", HTMLElement);
  private readonly actions = element("actions", HTMLElement);
  private readonly haveButtonsChanged = changeWatcher();
  private readonly haveScreensChanged = changeWatcher();
  private repeat: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly game: Game) {
    fill(this.pad, ...pad.map(([key, direction]) => this.padButton(key, direction)));
    addEventListener("blur", () => this.stopRepeating());
  }

  show(frame: Frame): void {
    this.pad.hidden = !frame.takesDirections;
    if (this.haveButtonsChanged(frame.buttons)) fill(this.actions, ...buttonsOf(frame.buttons, this.game));
    // A held direction does not walk on past something that should be read.
    if (this.haveScreensChanged(frame.screens) || frame.messages.length > 0) this.stopRepeating();
  }

  private stopRepeating(): void {
    clearTimeout(this.repeat);
  }

  private padButton(key: SpecialKey, direction: string): HTMLElement {
    const press = () => this.game.feed({ type: "special", key, shift: false });
    let hasRepeated = false;
    const repeatAfter = (delay: number) => {
      this.repeat = setTimeout(() => {
        hasRepeated = true;
        repeatAfter(nextRepeat);
        press();
      }, delay);
    };
    const tap = () => {
      if (!hasRepeated) press();
      hasRepeated = false;
    };
    const made = button(direction, tap, icon(direction ? "arrow" : "wait"));
    made.dataset.label = direction ? `label.direction.${direction}` : "page.wait";
    made.addEventListener("pointerdown", () => {
      hasRepeated = false;
      this.stopRepeating();
      repeatAfter(firstRepeat);
    });
    for (const end of ["pointerup", "pointercancel", "pointerleave"])
      made.addEventListener(end, () => this.stopRepeating());
    made.addEventListener("contextmenu", (event) => event.preventDefault());
    return made;
  }
}
