// Keys from a keyboard on the screen. Android's send no key events: they write words into a field, and write them
// again as they learn more. So a key is whatever has made the text longer.
import type { Input } from "../engine/game.ts";
import { characterInput } from "./keys.ts";

// Without some text, Backspace would change nothing, and go unnoticed.
const filler = "_ ".repeat(8);

/** The one character, at any place, that the longer text has more. */
function extraIn(longer: string, shorter: string): string | undefined {
  const [many, few] = [[...longer], [...shorter]];
  const place = many.findIndex((character, index) => character !== few[index]);
  const [extra] = many.splice(place, 1);
  return place >= 0 && many.join("") === shorter ? extra : undefined;
}

// A word that is corrected or swiped comes whole, and nobody meant its letters as commands.
function inputBetween(before: string, after: string): Input | undefined {
  const typed = extraIn(after, before);
  if (typed) return characterInput(typed);
  return extraIn(before, after) ? { type: "special", key: "backspace", shift: false } : undefined;
}

export function listenToSoftKeys(field: HTMLInputElement, feed: (input: Input) => void): void {
  let seen = filler;
  let isAccentPending = false;
  const reset = () => {
    seen = filler;
    field.value = filler;
    field.setSelectionRange(filler.length, filler.length);
  };
  const read = (isComposing: boolean) => {
    // A dead key shows its accent until the letter comes.
    if (isAccentPending && isComposing) return;
    isAccentPending = false;
    const input = inputBetween(seen, field.value);
    seen = field.value;
    if (!isComposing && seen.length < filler.length / 2) reset();
    if (input) feed(input);
  };
  field.addEventListener("focus", reset);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Dead") isAccentPending = true;
  });
  field.addEventListener("input", (event) => read(event instanceof InputEvent && event.isComposing));
  field.addEventListener("compositionend", () => read(false));
}
