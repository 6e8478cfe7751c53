// Checks the project after every edit, and keeps what came of it.
import type { Files, PlainFile } from "../sync/files.ts";
import { zipOfTexts } from "../sync/store.ts";
import { explain } from "../widgets.ts";
import type { Outline, Problem, Schema } from "./answers.ts";
import { Tools } from "./tools.ts";

const pauseAfterEdit = 60;
const pauseAfterFailure = 5000;

export class Checker {
  /** Undefined until the first check. */
  problems: Problem[] | undefined;
  /** These two are of the last time that the project could be played. */
  outline: Outline | undefined;
  playable: PlainFile[] | undefined;
  schema: Schema | undefined;
  canPlay = false;

  readonly tools = new Tools();
  private readonly listeners: (() => void)[] = [];
  private isStale = false;
  private running: Promise<void> | undefined;

  constructor(private readonly files: Files) {
    files.onChange(() => this.plan());
  }

  onChecked(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Until all that has been typed by now has been checked. */
  async settled(): Promise<void> {
    const wasStale = this.isStale;
    await this.running;
    if (wasStale) await this.running;
  }

  private plan(pause = pauseAfterEdit): void {
    this.isStale = true;
    this.running ??= this.run(pause);
  }

  private async run(pause: number): Promise<void> {
    await new Promise((paused) => setTimeout(paused, pause));
    this.isStale = false;
    let hasFailed = false;
    try {
      const files = this.files.plain();
      const { problems, outline } = await this.tools.check(zipOfTexts(files));
      this.schema ??= await this.tools.schema();
      const order = (a: Problem, b: Problem) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column;
      this.problems = [...new Map(problems.map((one) => [JSON.stringify(one), one])).values()].sort(order);
      this.outline = outline ?? this.outline;
      if (outline) this.playable = files;
      this.canPlay = outline !== undefined;
    } catch (error) {
      this.problems = [{ file: "", line: 0, column: 0, cause: explain(error) }];
      this.canPlay = false;
      hasFailed = true;
    }
    this.running = undefined;
    if (this.isStale || hasFailed) this.plan(hasFailed ? pauseAfterFailure : pauseAfterEdit);
    for (const listener of this.listeners) listener();
  }
}
