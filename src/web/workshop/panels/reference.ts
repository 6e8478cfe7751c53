// The quick reference, which follows the cursor or a search.
import { type Child, changeWatcher, make } from "../../page/parts/dom.ts";
import type { Entry } from "../built.ts";
import { kindOf } from "../editor/languages.ts";
import { aboutScript, aboutToml, manual } from "../editor/manual.ts";
import { tokenAt, unquoted } from "../editor/toml_context.ts";
import type { Panel, Room } from "../room/parts.ts";
import { batched } from "../signal.ts";
import { input, labelled, refill, withAttributes } from "../widgets.ts";
import { say } from "../words.ts";

const mostShown = 40;

function withCode(text: string): Child[] {
  return text.split("`").map((part, index) => (index % 2 === 1 ? make("code", "", part) : part));
}

function card({ section, title, blocks }: Entry): HTMLElement {
  const heading = make("h2", "", ...withCode(title), section !== title && make("small", "", ...withCode(section)));
  return make(
    "article",
    "",
    heading,
    ...blocks.map(({ text, isCode }) => (isCode ? make("pre", "", text) : make("p", "", ...withCode(text)))),
  );
}

function matching(entries: Entry[], wanted: string): Entry[] {
  const words = wanted.toLowerCase().split(/\s+/);
  const textOf = ({ section, title, blocks }: Entry) =>
    [section, title, ...blocks.map(({ text }) => text)].join(" ").toLowerCase();
  const rank = ({ names, title }: Entry) =>
    words.some((word) => names.includes(word)) ? 0 : words.some((word) => title.toLowerCase().includes(word)) ? 1 : 2;
  return entries
    .filter((entry) => words.every((word) => textOf(entry).includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}

export class ReferencePanel implements Panel {
  private readonly search = labelled(
    input({ type: "search", placeholder: say("reference.search") }),
    say("reference.search"),
  );
  private readonly list = withAttributes(make("div", "entries"), { tabindex: "0", lang: "en" });
  readonly element = make("div", "panel reference", make("div", "bar", this.search), this.list);
  private readonly hasChanged = changeWatcher();

  constructor(private readonly room: Room) {
    this.search.addEventListener("input", () => this.shown());
    room.editor.cursorMoved.listen(batched(120, () => this.element.hidden || this.shown()));
  }

  async shown(): Promise<void> {
    const entries = await manual();
    const wanted = this.search.value.trim();
    const found = (wanted ? matching(entries, wanted) : this.atCursor(entries)).slice(0, mostShown);
    if (!this.hasChanged(found.map((entry) => entries.indexOf(entry)))) return;
    refill(this.list, ...found.map(card), found.length === 0 && make("p", "hint", say("reference.nothing")));
    this.list.scrollTop = 0;
  }

  private atCursor(entries: Entry[]): Entry[] {
    const { view, file } = this.room.editor;
    const { doc, selection } = view.state;
    const kind = kindOf(file?.path ?? "");
    const range = view.state.wordAt(selection.main.head);
    const word = range ? doc.sliceString(range.from, range.to) : "";
    if (kind === "script")
      return aboutScript(entries, [
        word,
        ...(doc.lineAt(selection.main.head).text.match(/\w+(?=\()|(?<=^on )\w+/g) ?? []),
      ]);
    if (kind === "messages") return entries.filter(({ topic }) => topic === "messages");
    const token = tokenAt(doc.toString(), range?.to ?? selection.main.head);
    const found = kind === "other" ? [] : aboutToml(entries, token, unquoted(token.text), kind === "manifest");
    return found.length > 0 ? found : entries.filter(({ topic }) => topic === "toml");
  }
}
