// A hundred runs by the game's bots, in a worker of their own, and what came of them.
import { button, fill, make } from "../../page/parts/dom.ts";
import type { Panel, Room } from "../room/parts.ts";
import { zipOfTexts } from "../sync/store.ts";
import type { Played } from "../tools/answers.ts";
import { Tools } from "../tools/tools.ts";
import { explain, labelled, withAttributes } from "../widgets.ts";
import { say } from "../words.ts";
import { definitionOf } from "./map.ts";

const runs = 100;

function bars(title: string, names: string[], total: number): HTMLElement | false {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const rows = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([name, n]) => {
      const bar = make("i", "");
      bar.style.width = `${(100 * n) / total}%`;
      return make(
        "tr",
        "",
        withAttributes(make("th", "", name), { scope: "row" }),
        make("td", "", String(n)),
        make("td", "", bar),
      );
    });
  return rows.length > 0 && make("table", "bars", make("caption", "", title), ...rows);
}

export class BotsPanel implements Panel {
  private readonly toggle = button("main", () => this.run(), say("bots.run", { n: runs }));
  private readonly progress = labelled(
    Object.assign(make("progress", ""), { max: runs, hidden: true }),
    say("bots.title"),
  );
  private readonly report = withAttributes(make("div", "entries", make("p", "hint", say("bots.hint"))), {
    tabindex: "0",
  });
  readonly element = make("div", "panel bots", make("div", "bar", this.toggle, this.progress), this.report);
  private isRunning = false;

  constructor(private readonly room: Room) {}

  private async run(): Promise<void> {
    this.isRunning = !this.isRunning;
    this.toggle.disabled = !this.isRunning;
    if (!this.isRunning) return;
    this.toggle.textContent = say("bots.stop");
    Object.assign(this.progress, { value: 0, hidden: false });
    const tools = new Tools();
    await this.play(tools).catch((error) => fill(this.report, make("p", "error", explain(error))));
    tools.stop();
    this.isRunning = false;
    this.progress.hidden = true;
    Object.assign(this.toggle, { textContent: say("bots.run", { n: runs }), disabled: false });
  }

  private async play(tools: Tools): Promise<void> {
    const { outline } = await tools.check(zipOfTexts(this.room.project.files.plain()));
    if (!outline) return fill(this.report, make("p", "error", say("play.broken")));
    const played: Played[] = [];
    while (this.isRunning && played.length < runs) {
      played.push(await tools.simulate(played.length + 1));
      this.progress.value = played.length;
      this.draw(played);
    }
    const whole = withAttributes(make("pre", "", await tools.report()), { lang: "en" });
    this.report.append(make("details", "", make("summary", "", say("bots.whole")), whole));
  }

  private draw(played: Played[]): void {
    const nameIn = (table: string) => (id: string) => definitionOf(this.room, table, id)?.name ?? id;
    const turns = played.map((one) => one.turns).sort((a, b) => a - b);
    const n = played.length;
    fill(
      this.report,
      make("p", "", say("bots.summary", { n, turns: turns[n >> 1] ?? 0 })),
      bars(
        say("bots.outcomes"),
        played.map(({ outcome }) => say(`bots.${outcome}`)),
        n,
      ),
      bars(say("bots.reached"), played.flatMap(({ route }) => [...new Set(route)]).map(nameIn("place")), n),
      bars(say("bots.killers"), played.flatMap(({ killer }) => killer || []).map(nameIn("monster")), n),
      played.some(({ outcome }) => outcome === "stalled") && make("p", "hint", say("bots.stalled_hint")),
    );
  }
}
