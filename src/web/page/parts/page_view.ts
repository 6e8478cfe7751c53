// The parts of a screen's page, as elements: paragraphs, a table and a list of choices.
import type { Choice, Page } from "../engine/game.ts";
import { button, type Child, icon, make } from "./dom.ts";
import { tinted } from "./theme.ts";
import type { Say } from "./words.ts";

// Columns made with spaces stay in line only in the font of the cells.
const isLaidOut = (text: string) => /\S {2,}\S|^ +\S( \S)+$/.test(text);

export function paragraphsOf(text: Page["text"]): HTMLElement[] {
  return text.map(({ text, colour }) => {
    if (!text.trim()) return make("div", "gap");
    return tinted(make("p", isLaidOut(text) ? "laid-out" : "", text), colour);
  });
}

/** A paragraph that ends in a link, such as an invite, gets a button that copies it. */
export function textOf({ text }: Page, say: Say, share: (link: string) => void): Child {
  const paragraphs = paragraphsOf(text).map((paragraph) => {
    const link = /\bhttps?:\/\/\S+$/.exec(paragraph.textContent)?.[0];
    if (!link) return paragraph;
    const copy = button("", () => share(link), icon("copy"));
    copy.setAttribute("aria-label", `${say("page.link.copy")}: ${paragraph.textContent}`);
    return make("div", "with-link", paragraph, copy);
  });
  return paragraphs.length > 0 && make("div", "text", ...paragraphs);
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
    detail &&
      make(
        "span",
        "detail",
        detail.replace(/\n+/g, (gap) => (gap.length > 1 ? "\n" : " ")),
      ),
  );
  // It can still be reached, and the game says why it cannot be taken.
  if (!enabled) row.setAttribute("aria-disabled", "true");
  return row;
}

// A finger cannot hover, so details stand in the list. Long ones are folded.
function unfolder({ label }: Choice, say: Say): HTMLElement {
  const made = button(
    "plain unfold",
    () => made.setAttribute("aria-expanded", String(made.getAttribute("aria-expanded") !== "true")),
    icon("unfold"),
  );
  made.setAttribute("aria-expanded", "false");
  made.setAttribute("aria-label", say("page.details", { name: label }));
  return made;
}

const isBrief = ({ label, value, detail, look }: Choice) =>
  label.length < 30 && !/[.?!]/.test(label) && !value && !detail && !look;

/** A list for each group of choices, under its heading. */
export function listsOf(choices: Choice[], rows: HTMLElement[], mayFold: boolean, say: Say): HTMLElement[] {
  const parts: HTMLElement[] = [];
  choices.forEach((choice, index) => {
    const { group, detail } = choice;
    if (group !== choices[index - 1]?.group) parts.push(...(group ? [make("h3", "", group)] : []), make("ul", "brief"));
    const isFolded = mayFold && choices.length > 1 && detail.length > 150;
    parts.at(-1)?.append(make("li", "", rows[index], isFolded && unfolder(choice, say)));
    if (!isBrief(choice)) parts.at(-1)?.classList.remove("brief");
  });
  return parts;
}
