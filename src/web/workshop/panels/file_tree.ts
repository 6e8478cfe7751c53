// The project's files by folder, and the deleted ones.
import { button, type Child, changeWatcher, icon, make } from "../../page/parts/dom.ts";
import type { Room } from "../room/parts.ts";
import { batched } from "../signal.ts";
import { assetTypes, type ProjectFile, textEndings } from "../sync/files.ts";
import { ask, explain, field, input, labelled, notice, pickFiles, refill } from "../widgets.ts";
import { say } from "../words.ts";
import { upload } from "./assets.ts";
import { checkPath } from "./file_bar.ts";

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

export class FileTree {
  private readonly tree = make("div", "tree");
  readonly element: HTMLElement;
  private readonly closed = new Set([""]);
  private readonly hasChanged = changeWatcher();

  constructor(private readonly room: Room) {
    const { project, editor, checker, people } = room;
    const pick = async () => this.take(await pickFiles([...textEndings, ...Object.keys(assetTypes)].join(), true));
    const tools = make(
      "div",
      "adding",
      button("plain", () => this.askForFile(), icon("add"), say("files.new")),
      button("plain", pick, icon("upload"), say("files.upload")),
    );
    this.element = labelled(make("nav", "files", this.tree, project.canWrite && tools), say("files.title"));
    const draw = batched(0, () => this.draw());
    project.files.onChange((isOfList) => isOfList && draw());
    editor.opened.listen(draw);
    people.changed.listen(draw);
    checker.onChecked(draw);

    const takeDrop = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop" && project.canWrite) void this.take([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, takeDrop, { capture: true });
  }

  private async take(picked: File[]): Promise<void> {
    for (const file of picked) await upload(this.room, file).catch((error) => notice(explain(error), "warning"));
  }

  private askForFile(): void {
    const { project, editor } = this.room;
    const path = input({ required: true, placeholder: "monsters.toml" });
    const submit = () => {
      const wanted = path.value.trim().replace(/^[^.]+$/, "$&.toml");
      checkPath(project.files, wanted);
      editor.open(project.files.put(wanted, { text: "" }));
    };
    const fields = field(say("files.path"), path, say("files.path_hint"));
    void ask(say("files.new"), say("new.create"), submit, fields).then((isMade) => isMade && editor.view.focus());
  }

  private draw(): void {
    const { project, editor, checker, people } = this.room;
    const all = project.files.all();
    const where = people.others().map(({ cursor, colour }) => [cursor?.file, colour]);
    const faulty = checker.problems?.map(({ file }) => file);
    if (!this.hasChanged([all.map(({ id, path, isDeleted }) => [id, path, isDeleted]), editor.file?.id, where, faulty]))
      return;
    const present = project.files.present();
    const folders = [...new Set(present.map(({ path }) => folderOf(path)))].sort();
    const rowsIn = (folder: string) =>
      present.filter(({ path }) => folderOf(path) === folder).map((file) => this.row(file));
    const deleted = all.filter(({ isDeleted }) => isDeleted).map((file) => this.deletedRow(file));
    refill(
      this.tree,
      ...folders.map((folder) =>
        folder ? this.group(folder, folder, rowsIn(folder)) : make("ul", "", ...rowsIn(folder)),
      ),
      deleted.length > 0 && this.group("", say("files.deleted"), deleted),
    );
  }

  private group(key: string, title: string, rows: Child[]): HTMLElement {
    const summary = make("summary", "", title);
    summary.dataset.key = `folder ${key}`;
    const group = Object.assign(make("details", "", summary, make("ul", "", ...rows)), { open: !this.closed.has(key) });
    group.addEventListener("toggle", () => (group.open ? this.closed.delete(key) : this.closed.add(key)));
    return group;
  }

  private row({ id, path }: ProjectFile): HTMLElement {
    const { editor, checker, people } = this.room;
    const dots = people
      .others()
      .filter(({ cursor, role }) => cursor?.file === id && role !== "reader")
      .slice(0, 3)
      .map(({ colour, name }) => {
        const dot = Object.assign(make("i", "dot"), { title: name });
        dot.style.setProperty("--tint", colour);
        return dot;
      });
    const n = checker.problems?.filter(({ file }) => file === path).length ?? 0;
    const name = make("span", "", path.slice(folderOf(path).length));
    const made = button("plain", () => editor.open(id), name, ...dots, n > 0 && make("b", "count", String(n)));
    made.dataset.key = id;
    made.title = path;
    made.setAttribute("aria-current", String(id === editor.file?.id));
    return make("li", "", made);
  }

  private deletedRow({ id, path }: ProjectFile): HTMLElement {
    const { project, editor } = this.room;
    const bringBack = () => {
      project.files.change(id, { deleted: false });
      editor.open(id);
    };
    const label = say("files.bring_back", { name: path });
    const made = labelled(button("plain", bringBack, make("span", "", path), icon("undo")), label);
    return make("li", "", Object.assign(made, { disabled: !project.canWrite, title: label }));
  }
}
