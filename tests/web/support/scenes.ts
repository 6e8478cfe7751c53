// Ways to the places where tests begin.
import type { Seen, Tab } from "./tab.ts";

/** From the title of a first visit. */
export async function startTutorial(tab: Tab): Promise<Seen> {
  await tab.act(() => tab.page.getByRole("button", { name: /^Tutorial/ }).click());
  return tab.onScreen("map");
}

/** From the title: the main campaign, always with the same first level. */
export async function startRun(tab: Tab, ...choices: string[]): Promise<Seen> {
  await tab.enter(["new", "seed 1", ...choices, "start"].join("; "));
  return tab.until("a run", ({ hash }) => hash);
}
