// Tells a screen reader what is new.
import { element, make } from "./dom.ts";

const mostLines = 60;

export function narrate(lines: readonly string[]): void {
  if (lines.length === 0) return;
  const log = element("narration", HTMLElement);
  log.append(...lines.map((line) => make("p", "", line)));
  while (log.childElementCount > Math.max(mostLines, lines.length)) log.firstElementChild?.remove();
}
