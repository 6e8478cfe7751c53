// The tabs beside the editor, and the bar that shares the width between the two.
import { button, make } from "../../page/parts/dom.ts";
import { notePerson, person } from "../memory.ts";
import { labelled, withAttributes } from "../widgets.ts";
import { say } from "../words.ts";
import type { Panel } from "./parts.ts";

export type TabName = "play" | "map" | "places" | "reference" | "bots" | "chat";

export class Tabs {
  private readonly list = withAttributes(make("div", "tabs"), { role: "tablist" });
  readonly element = labelled(make("aside", "side", this.list), say("tools"));
  private readonly tabs = new Map<TabName, { tab: HTMLElement; panel: Panel }>();

  constructor() {
    this.list.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const all = [...this.tabs.values()].map(({ tab }) => tab);
      const next = step && all.at((all.findIndex((tab) => tab.tabIndex === 0) + step) % all.length);
      if (!next) return;
      next.click();
      next.focus();
    });
  }

  add(name: TabName, panel: Panel): void {
    const tab = button("", () => this.show(name), say(`${name}.title`));
    withAttributes(tab, { role: "tab", id: `tab-${name}`, "aria-controls": `panel-${name}` });
    withAttributes(panel.element, { role: "tabpanel", id: `panel-${name}`, "aria-labelledby": tab.id });
    this.tabs.set(name, { tab, panel });
    this.list.append(tab);
    this.element.append(panel.element);
  }

  show(wanted: TabName): void {
    for (const [name, { tab, panel }] of this.tabs) {
      tab.setAttribute("aria-selected", String(name === wanted));
      tab.tabIndex = name === wanted ? 0 : -1;
      panel.element.hidden = name !== wanted;
    }
    this.tabs.get(wanted)?.tab.removeAttribute("data-count");
    this.tabs.get(wanted)?.panel.shown?.();
  }

  /** Counts news on a tab that is not in view. */
  flag(name: TabName): void {
    const { tab, panel } = this.tabs.get(name) ?? {};
    if (tab && panel?.element.hidden) tab.dataset.count = String(Number(tab.dataset.count ?? 0) + 1);
  }
}

const [leastShare, usualShare, mostShare] = [20, 44, 70];

export function splitter(): HTMLElement {
  const bar = withAttributes(labelled(make("div", "splitter"), say("splitter")), {
    role: "separator",
    tabindex: "0",
    "aria-orientation": "vertical",
  });
  let share = person().paneShare ?? usualShare;
  const set = (wanted: number) => {
    share = Math.round(Math.min(mostShare, Math.max(leastShare, wanted)));
    bar.setAttribute("aria-valuenow", String(100 - share));
    document.body.style.setProperty("--side", `${share}vw`);
    notePerson({ paneShare: share });
  };
  set(share);
  bar.addEventListener("keydown", ({ key }) => set(share + ({ ArrowLeft: 2, ArrowRight: -2 }[key] ?? 0)));
  bar.addEventListener("pointerdown", ({ pointerId }) => bar.setPointerCapture(pointerId));
  bar.addEventListener("pointermove", ({ pointerId, clientX }) => {
    if (bar.hasPointerCapture(pointerId)) set(100 - (100 * clientX) / innerWidth);
  });
  return bar;
}
