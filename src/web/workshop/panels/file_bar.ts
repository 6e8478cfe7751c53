// The bar above the editor: the file's name, undo, and renaming or deleting it.
import { button, make } from "../../page/parts/dom.ts";
import type { Room } from "../room/parts.ts";
import { endingOf, type Files, isSoundPath, isTextPath } from "../sync/files.ts";
import { ask, field, iconButton, input, Mistake, notice } from "../widgets.ts";
import { say } from "../words.ts";

/** Throws if a file cannot have it. `own` is the id of the file that is being renamed. */
export function checkPath(files: Files, path: string, own?: string): void {
  const before = files.withId(own)?.path ?? ".toml";
  const isOfSameKind = isTextPath(before) ? isTextPath(path) : endingOf(path) === endingOf(before);
  if (!isSoundPath(path) || !isOfSameKind) throw new Mistake(say("error.bad_path"));
  if ((files.at(path)?.id ?? own) !== own) throw new Mistake(say("error.path_taken", { name: path }));
}

export function fileBar({ project, editor }: Room): HTMLElement {
  const { files } = project;
  const name = make("span", "path");
  editor.opened.listen(() => name.replaceChildren(editor.file?.path ?? ""));
  const rename = () => {
    const { file } = editor;
    if (!file) return;
    const path = input({ value: file.path, required: true });
    const submit = () => {
      checkPath(files, path.value.trim(), file.id);
      files.change(file.id, { path: path.value.trim() });
    };
    void ask(say("files.rename"), say("files.rename"), submit, field(say("files.path"), path));
  };
  const remove = () => {
    const { file } = editor;
    if (!file) return;
    files.change(file.id, { deleted: true });
    notice(say("files.was_deleted", { name: file.path }));
  };
  const tools = [
    iconButton("undo", say("undo"), () => editor.history?.undo()),
    iconButton("redo", say("redo"), () => editor.history?.redo()),
    button("plain", rename, say("files.rename")),
    button("plain", remove, say("files.delete")),
  ];
  return make("div", "bar", name, ...(project.canWrite ? tools : []));
}
