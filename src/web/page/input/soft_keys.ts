// Keys from a keyboard on the screen. Android's send no key events: they write words into a field, and write them
// again as they learn more. So a key is whatever has made the text longer.
import type { Input } from "../engine/game.ts";
import { characterInput } from "./keys.ts";

// Without some text, Backspace would change nothing, and go unnoticed.
const filler = "_ ".repeat(8);

function inputsBetween(before: string, after: string): Input[] {
  const growth = [...after].length - [...before].length;
  if (growth === -1 && before.startsWith(after)) return [{ type: "special", key: "backspace", shift: false }];
  // A word that is corrected or swiped comes whole, and nobody meant its letters as commands.
  return growth === 1 && after.startsWith(before) ? [characterInput(after.slice(before.length))] : [];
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
    const inputs = inputsBetween(seen, field.value);
    seen = field.value;
    if (!isComposing && seen.length < filler.length / 2) reset();
    for (const input of inputs) feed(input);
  };
  field.addEventListener("focus", reset);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Dead") isAccentPending = true;
  });
  field.addEventListener("input", (event) => read(event instanceof InputEvent && event.isComposing));
  field.addEventListener("compositionend", () => read(false));
}
