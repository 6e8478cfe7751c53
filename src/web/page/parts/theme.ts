// Gives the style sheets the colours of the game's theme.
import { css, isPale } from "../canvas/colour.ts";
import type { Frame } from "../engine/game.ts";

const roles = ["plain", "quiet", "title", "key", "border", "danger", "story"];

export function useTheme(colours: Frame["colours"]): void {
  const root = document.documentElement;
  const paper = colours.plain?.paper ?? 0;
  for (const role of roles) root.style.setProperty(`--${role}`, css(colours[role]?.ink ?? 0x808080));
  root.dataset.theme = isPale(paper) ? "pale" : "dark";
  root.toggleAttribute("data-grey", colours.key?.ink === colours.danger?.ink);
  const bar = document.querySelector('meta[name="theme-color"]');
  bar?.setAttribute("content", getComputedStyle(root).getPropertyValue("--ground"));
}

/** In a colour of the game's, which the style sheet keeps legible. */
export function tinted<T extends HTMLElement>(target: T, colour: number): T {
  target.classList.add("tinted");
  target.style.setProperty("--tint", css(colour));
  return target;
}
