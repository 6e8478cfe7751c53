// The parts of a screen's page, as elements: paragraphs, a table and a list of choices.
import type { Choice, Page } from "../engine/game.ts";
import { button, type Child, make } from "./dom.ts";
import { tinted } from "./theme.ts";

// Columns made with spaces stay in line only in the font of the cells.
const isLaidOut = (text: string) => /\S {3,}\S|^ +\S( \S)+$/.test(text);

export function paragraphsOf(text: Page["text"]): HTMLElement[] {
  return text.map(({ text, colour }) => {
    if (!text.trim()) return make("div", "gap");
    return tinted(make("p", isLaidOut(text) ? "laid-out" : "", text), colour);
  });
}

export function tableOf({ table, valuesLead }: Page): Child {
  const rows = table.map(({ name, value, colour }) =>
    make("div", "", make("dt", "", name), tinted(make("dd", "", value), colour)),
  );
  return rows.length > 0 && make("dl", valuesLead ? "values-lead" : "", ...rows);
}

export function rowOf(choice: Choice, take: () => void): HTMLButtonElement {
  const { key, look, label, value, detail, enabled } = choice;
  const keyCap = make("kbd", "", key);
  const sign = look && tinted(make("span", "look", look.glyph), look.colour);
  for (const decoration of [keyCap, sign]) decoration?.setAttribute("aria-hidden", "true");
  const row = button(
    "choice",
    take,
    keyCap,
    sign,
    make("span", "label", label),
    value && make("span", "value", value),
    detail && make("span", "detail", detail),
  );
  // It can still be reached, and the game says why it cannot be taken.
  if (!enabled) row.setAttribute("aria-disabled", "true");
  return row;
}

/** A list for each group of choices, under its heading. */
export function listsOf(choices: Choice[], rows: HTMLElement[]): HTMLElement[] {
  const parts: HTMLElement[] = [];
  choices.forEach(({ group }, index) => {
    if (group !== choices[index - 1]?.group) parts.push(...(group ? [make("h3", "", group)] : []), make("ul", ""));
    parts.at(-1)?.append(make("li", "", rows[index]));
  });
  return parts;
}
