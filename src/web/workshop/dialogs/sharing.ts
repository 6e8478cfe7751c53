// The links into a project.
import { make } from "../../page/parts/dom.ts";
import { site } from "../home/sign_in.ts";
import { known, noteProject } from "../memory.ts";
import type { Project } from "../room/project.ts";
import { Api, Refusal, type Role } from "../sync/api.ts";
import { action, ask, copyRow, dialog, explain, field, input, notice } from "../widgets.ts";
import { say } from "../words.ts";

async function makeKey({ id, store }: Project, role: Role, replace: boolean): Promise<string> {
  const { key } = await store.api.json<{ key: string }>("POST", store.path("keys"), { role, replace });
  const kept = known(id);
  if (kept) noteProject(id, role === kept.role ? { key } : { links: { ...kept.links, [role]: key } });
  return key;
}

// The server keeps only hashes, so a key that this browser does not have is made anew.
async function keyFor(project: Project, role: Role): Promise<string> {
  const kept = known(project.id);
  const key = role === kept?.role ? kept.key : kept?.links?.[role];
  const isReplaced = (error: unknown) =>
    error instanceof Refusal && error.reason === "no_access" ? undefined : Promise.reject(error);
  const opened = key
    ? await new Api(site(), key).json<{ role: Role }>("GET", `projects/${project.id}`).catch(isReplaced)
    : undefined;
  if (key && opened?.role === role) return key;
  return project.canWrite ? makeKey(project, role, false) : "";
}

async function linkRow(project: Project, role: Role): Promise<HTMLElement> {
  const title = say(`share.${role}`);
  const rowFor = (key: string) => copyRow(title, `${site()}#${project.id}${key && `/${key}`}`);
  const holder = make("div", "", rowFor(await keyFor(project, role)));
  const replace = async () => holder.replaceChildren(rowFor(await makeKey(project, role, true)));
  const confirm = () =>
    ask(say("share.replace"), say("share.replace"), replace, make("p", "", say("share.replace_hint")));
  const words = make("span", "", title, make("small", "", say(`share.${role}_hint`)));
  return make(
    "div",
    "field",
    make("div", "row", words, project.role === "owner" && action("plain", confirm, say("share.replace"))),
    holder,
  );
}

function openSwitch(project: Project): HTMLElement {
  const tick = input({ type: "checkbox", checked: project.about.open });
  tick.addEventListener("change", () => {
    const { name, description } = project.about;
    project.store.api
      .bytes("PUT", `projects/${project.id}`, { name, description, open: tick.checked })
      .catch((error) => {
        tick.checked = project.about.open;
        notice(explain(error), "warning");
      });
  });
  return field(say("share.open"), tick, say("share.open_hint"));
}

export async function showSharing(project: Project): Promise<void> {
  const rows: HTMLElement[] = [];
  if (project.canWrite) rows.push(await linkRow(project, "writer"));
  rows.push(await linkRow(project, "reader"));
  if (project.role === "owner") {
    // Folded, since this dialog may be on a projector.
    const own = make("details", "", make("summary", "", say("share.owner")));
    own.addEventListener("toggle", async () => own.append(await linkRow(project, "owner").catch(explain)), {
      once: true,
    });
    rows.push(openSwitch(project), own);
  }
  dialog(say("share.title"), "", ...rows);
}
