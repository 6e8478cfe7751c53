// Publishing a version, and the versions that are published.
import { fill, make } from "../../page/parts/dom.ts";
import { playLink, zipLink } from "../home/home.ts";
import type { Room } from "../room/parts.ts";
import { action, ask, copyRow, dialog, link, Mistake } from "../widgets.ts";
import { say, timeText } from "../words.ts";

interface Publication {
  id: string;
  time: number;
}

export async function showPublishing({ project, checker }: Room): Promise<void> {
  const { store, files } = project;
  const isOwner = project.role === "owner";
  const list = make("div", "versions");
  const row = ({ id, time }: Publication) => {
    const withdraw = () => store.api.bytes("DELETE", `gallery/${id}`).then(refresh);
    const confirm = () =>
      ask(say("publish.withdraw"), say("publish.withdraw"), withdraw, make("p", "", say("publish.withdraw_hint")));
    const ways = [
      Object.assign(link(playLink(id), "", say("play.title")), { target: "_blank" }),
      link(zipLink(id), "", say("zip")),
    ];
    const facts = make(
      "div",
      "row",
      make("span", "", timeText(time)),
      ...ways,
      isOwner && action("plain", confirm, say("publish.withdraw")),
    );
    return make("div", "field", facts, copyRow(say("publish.link"), playLink(id)));
  };
  const refresh = async (): Promise<void> => {
    const { publications } = await store.api.json<{ publications: Publication[] }>("GET", store.path("publications"));
    fill(list, ...publications.map(row));
  };
  const publish = async () => {
    await checker.settled();
    const n = checker.problems?.length ?? 0;
    if (n > 0) throw new Mistake(say("publish.problems", { n }));
    const { bytes, lacking } = await store.zip(files.plain());
    if (lacking.length > 0) throw new Mistake(say("error.lacking", { names: lacking.join(", ") }));
    await store.api.bytes("POST", store.path("publications"), bytes);
    await refresh();
  };
  await refresh();
  const go = isOwner ? action("main", publish, say("publish.now")) : make("p", "hint", say("publish.owner_only"));
  dialog(say("publish.title"), "", make("p", "", say("publish.hint")), go, list);
}
