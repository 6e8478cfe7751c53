// A project's name and description, one's own name, and deleting it.
import { button, make } from "../../page/parts/dom.ts";
import { forgetProject, notePerson } from "../memory.ts";
import type { Project } from "../room/project.ts";
import { ask, field, input, nameField } from "../widgets.ts";
import { languagePicker, say } from "../words.ts";

export function showSettings(project: Project): void {
  const { id, about, store } = project;
  const disabled = project.role !== "owner";
  const name = input({ value: about.name, required: true, maxLength: 60, pattern: ".*\\S.*", disabled });
  const description = input({ value: about.description, maxLength: 400, disabled });
  const own = nameField();
  const submit = async () => {
    const changed = { name: name.value.trim(), description: description.value.trim(), open: project.about.open };
    if (!disabled) await store.api.bytes("PUT", `projects/${id}`, changed);
    notePerson({ name: own.value.trim() });
    if (own.value.trim() !== project.name) location.reload();
  };
  const remove = async () => {
    project.leave();
    await store.api.bytes("DELETE", `projects/${id}`);
    forgetProject(id);
    location.assign("./");
  };
  const confirm = () =>
    ask(say("home.remove", { name: about.name }), say("remove"), remove, make("p", "", say("settings.delete_hint")));
  void ask(
    say("settings.title"),
    say("settings.save"),
    submit,
    field(say("about.name"), name),
    field(say("about.description"), description),
    field(say("name.yours"), own),
    field(say("language"), languagePicker()),
    !disabled && button("danger", confirm, say("settings.delete")),
  );
}
