// Earlier versions of a project, and bringing them back.
import { fill, make } from "../../page/parts/dom.ts";
import type { Project } from "../room/project.ts";
import { Files, type PlainFile } from "../sync/files.ts";
import { applyEdits, readEdits } from "../sync/log.ts";
import { action, ask, dialog, explain, labelled, notice, withAttributes } from "../widgets.ts";
import { say, timeText } from "../words.ts";

interface Version {
  number: number;
  time: number;
  author: string;
}

const versionsOfPage = 100;

const bodyOf = (file: PlainFile | undefined) => file && ("text" in file ? file.text : file.hash);

/** The lines that the file no longer has are marked. */
function markedText(then: string, now: string): HTMLElement {
  const kept = new Set(now.split("\n"));
  const lines = then.split("\n").map((line) => (kept.has(line) ? `${line}\n` : make("mark", "", `${line}\n`)));
  const text = withAttributes(make("pre", ""), { tabindex: "0" });
  for (const line of lines) text.append(line);
  return text;
}

class History {
  private readonly versions = labelled(Object.assign(make("select", ""), { size: 14 }), say("history.title"));
  private readonly earlier = action("plain", () => this.loadVersions(), say("earlier"));
  private readonly details = make("div", "version");
  private box: HTMLDialogElement | undefined;

  constructor(private readonly project: Project) {
    this.versions.addEventListener("change", () =>
      this.showVersion().catch((error) => fill(this.details, explain(error))),
    );
  }

  async open(): Promise<void> {
    await this.loadVersions();
    fill(this.details, make("p", "hint", say("history.hint")));
    this.box = dialog(
      say("history.title"),
      "history",
      make("div", "columns", make("div", "list", this.versions, this.earlier), this.details),
    );
  }

  private async loadVersions(): Promise<void> {
    const { store } = this.project;
    const last = [...this.versions.options].at(-1)?.value;
    const { versions } = await store.api.json<{ versions: Version[] }>(
      "GET",
      store.path(last ? `versions?before=${last}` : "versions"),
    );
    this.versions.append(
      ...versions.map(({ number, time, author }) => new Option(`${timeText(time)} · ${author}`, String(number))),
    );
    this.earlier.hidden = versions.length < versionsOfPage;
  }

  private async showVersion(): Promise<void> {
    const { project } = this;
    const until = this.versions.value;
    const { updates } = await readEdits(project.store.api, project.id, { until: Number(until) });
    if (until !== this.versions.value) return;
    const old = new Files();
    applyEdits(old.doc, updates);
    const then = old.plain();
    const now = new Map(project.files.plain().map((file) => [file.path, file]));
    const changed = then.filter((file) => bodyOf(file) !== bodyOf(now.get(file.path)));
    const added = [...now.keys()].filter((path) => !old.at(path));
    const restore = (files: PlainFile[], removed: string[]) => async () => {
      project.files.doc.transact(() => {
        for (const path of removed) project.files.change(project.files.at(path)?.id ?? "", { deleted: true });
        for (const file of files) project.files.put(file.path, file);
      });
      this.box?.close();
      notice(say("history.restored"));
    };
    const row = (file: PlainFile) =>
      make(
        "details",
        "",
        make("summary", "", file.path),
        "text" in file && markedText(file.text, bodyOf(now.get(file.path)) ?? ""),
        project.canWrite && action("", restore([file], []), say("files.bring_back", { name: file.path })),
      );
    const n = changed.length + added.length;
    const afresh = () =>
      ask(
        say("history.afresh"),
        say("history.afresh"),
        () => project.store.startFrom(then, project.name),
        make("p", "", say("history.afresh_hint")),
      );
    fill(
      this.details,
      make("p", "", say("history.differs", { n })),
      ...changed.map(row),
      added.length > 0 && make("p", "hint", say("history.added", { names: added.join(", ") })),
      make(
        "div",
        "buttons",
        project.role === "owner" && action("plain", afresh, say("history.afresh")),
        project.canWrite && n > 0 && action("main", restore(changed, added), say("history.restore")),
      ),
    );
  }
}

export const showHistory = (project: Project) => new History(project).open();
