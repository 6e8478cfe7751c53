// Puts a room together: files, the editor, and the tabs beside it.
import { fill, make } from "../../page/parts/dom.ts";
import { Editor } from "../editor/editor.ts";
import { BotsPanel } from "../panels/bots.ts";
import { ChatPanel } from "../panels/chat.ts";
import { fileBar } from "../panels/file_bar.ts";
import { FileTree } from "../panels/file_tree.ts";
import { MapPanel } from "../panels/map.ts";
import { PlacesPanel } from "../panels/places.ts";
import { PlayPanel } from "../panels/play.ts";
import { problemList } from "../panels/problems.ts";
import { ReferencePanel } from "../panels/reference.ts";
import { Checker } from "../tools/checker.ts";
import type { Entry } from "./entering.ts";
import { header } from "./header.ts";
import type { Room } from "./parts.ts";
import { People } from "./people.ts";
import { Project } from "./project.ts";
import { splitter, Tabs } from "./tabs.ts";

export async function showRoom(app: HTMLElement, entry: Entry): Promise<void> {
  const project = new Project(entry);
  const people = new People(project);
  const checker = new Checker(project.files);
  const editor = new Editor(project, people, checker);
  const room: Room = { project, people, checker, editor };

  const tabs = new Tabs();
  const play = new PlayPanel(room, () => tabs.show("play"));
  tabs.add("play", play);
  tabs.add("map", new MapPanel(room));
  tabs.add("places", new PlacesPanel(room));
  tabs.add("reference", new ReferencePanel(room));
  tabs.add("bots", new BotsPanel(room));
  tabs.add("chat", new ChatPanel(room, play, () => tabs.flag("chat")));
  tabs.show("play");

  const middle = make("section", "middle", fileBar(room), editor.element, problemList(room));
  fill(
    app,
    header(room, () => tabs.show("chat")),
    make("main", "room", new FileTree(room).element, middle, splitter(), tabs.element),
  );
  const onKey = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (event.key !== "Enter" && event.code !== "KeyS")) return;
    // All is saved anyway, and the browser would offer to save the page.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Enter") void play.start();
  };
  addEventListener("keydown", onKey, { capture: true });
  await project.connect();
}
