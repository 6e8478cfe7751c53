// The bar above a room: its name, whether all is saved, who is here, and what can be done with the whole.
import { button, icon, make } from "../../page/parts/dom.ts";
import { download } from "../../page/parts/sharing.ts";
import { showHistory } from "../dialogs/history.ts";
import { showPublishing } from "../dialogs/publishing.ts";
import { showSettings } from "../dialogs/settings.ts";
import { showSharing } from "../dialogs/sharing.ts";
import { askForProject } from "../home/new_project.ts";
import { action, labelled, link, notice, refill, withAttributes } from "../widgets.ts";
import { say } from "../words.ts";
import type { Room } from "./parts.ts";
import type { People, Present } from "./people.ts";
import type { Project } from "./project.ts";

const mostNamesShown = 4;

export function personButton(people: People, { id, name, colour }: Present): HTMLElement {
  const isFollowed = people.followed === id;
  const made = button("person", () => people.follow(isFollowed ? undefined : id), name);
  made.style.setProperty("--tint", colour);
  made.dataset.key = `person ${id}`;
  const label = say("people.follow", { name });
  return withAttributes(labelled(made, label), { title: label, "aria-pressed": String(isFollowed) });
}

function stateText({ state, canWrite, isKeptHere }: Project): string {
  if (!canWrite)
    return say(state === "offline" ? "sync.offline_reader" : state === "saved" ? "sync.reading" : "sync.connecting");
  return say(state === "offline" && !isKeptHere ? "sync.offline_unkept" : `sync.${state}`);
}

async function downloadProject(project: Project): Promise<void> {
  const { bytes, lacking } = await project.store.zip(project.files.plain());
  download(project.zipName(), bytes);
  if (lacking.length > 0) notice(say("error.lacking", { names: lacking.join(", ") }), "warning");
}

function takeCopy({ about, store, files }: Project): Promise<void> {
  return askForProject([{ title: about.name, zip: async () => (await store.zip(files.plain(), 0)).bytes }], about.name);
}

export function header(room: Room, showEveryone: () => void): HTMLElement {
  const { project, people } = room;
  const title = withAttributes(
    button("plain", () => showSettings(project)),
    { title: say("settings.title") },
  );
  const state = withAttributes(make("span", "state"), { id: "sync-state" });
  const names = make("div", "people");
  const drawTitle = () => {
    title.textContent = project.about.name;
    document.title = `${project.about.name} · ${say("title")}`;
  };
  const drawState = () => {
    state.textContent = stateText(project);
    state.dataset.state = project.state;
    // Saving and saved take turns with every key.
    state.setAttribute("aria-live", project.state === "saving" || project.state === "saved" ? "off" : "polite");
  };
  project.news.listen(drawTitle);
  project.stateChanged.listen(drawState);
  people.changed.listen(() => {
    const rank = ({ id, role }: Present) =>
      id === people.followed ? 0 : role === "owner" ? 1 : role === "writer" ? 2 : 3;
    const others = people.others().sort((a, b) => rank(a) - rank(b));
    const more = others.length - mostNamesShown;
    refill(
      names,
      ...others.slice(0, mostNamesShown).map((one) => personButton(people, one)),
      more > 0 && button("person", showEveryone, `+${more}`),
    );
  });
  drawTitle();
  drawState();
  return make(
    "header",
    "top",
    labelled(link("./", "back", icon("workshop")), say("title")),
    make("h1", "", title),
    state,
    make("span", "gap"),
    names,
    action("", () => showHistory(project), say("history.title")),
    action("", () => downloadProject(project), say("download")),
    button("", () => takeCopy(project), say("take_copy")),
    action("", () => showPublishing(room), say("publish.title")),
    action("main", () => showSharing(project), say("share.title")),
  );
}
