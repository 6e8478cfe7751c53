// Who is in the project, and where their cursors are. Names are the server's, so nobody can type under another's.
import { fromBase64UrlEncoded, toBase64UrlEncoded } from "lib0/buffer";
import { Awareness } from "y-protocols/awareness";
import * as Y from "yjs";
import { batched, Signal } from "../signal.ts";
import type { Member, News } from "../sync/connection.ts";
import type { Project } from "./project.ts";

export interface Cursor {
  file: string;
  range?: { anchor: Y.RelativePosition; head: Y.RelativePosition };
}

export type Present = Omit<Member, "cursor"> & { colour: string; cursor: Cursor | undefined };

const colours = ["#ffb347", "#6fd3ff", "#9be37a", "#ff8fb8", "#c3a6ff", "#5fe0c6", "#f2e263", "#ff9377"];
const pauseBetweenCursors = 100;

export class People {
  readonly present = new Map<number, Present>();
  own: number | undefined;
  followed: number | undefined;
  /** Only the editor reads it. The others are put in by hand. */
  readonly awareness: Awareness;
  /** Someone has come, gone or opened another file. */
  readonly changed = new Signal();
  readonly followedMoved = new Signal<Cursor>();
  private cursor = "";
  private readonly sendCursor = batched(pauseBetweenCursors, () => this.project.tell("cursor", this.cursor));

  constructor(private readonly project: Project) {
    this.awareness = new Awareness(project.files.doc);
    this.awareness.setLocalState(null);
    project.news.listen((news) => this.hear(news));
    project.stateChanged.listen(() => {
      if (project.state !== "offline") return;
      this.present.clear();
      this.announce(true);
    });
  }

  others = () => [...this.present.values()].filter(({ id }) => id !== this.own);

  moveOwn({ file, range }: Cursor): void {
    const ends = range
      ? [range.anchor, range.head].map((end) => toBase64UrlEncoded(Y.encodeRelativePosition(end)))
      : [];
    const cursor = [file, ...ends].join(" ");
    if (cursor !== this.cursor) this.sendCursor();
    this.cursor = cursor;
  }

  follow(id: number | undefined): void {
    if (id === this.followed) return;
    this.followed = id;
    const cursor = id === undefined ? undefined : this.present.get(id)?.cursor;
    if (cursor) this.followedMoved.tell(cursor);
    this.changed.tell();
  }

  private hear(news: News): void {
    if (news.type === "cursor") this.move(news.id, news.cursor);
    if (news.type === "welcome") {
      this.own = news.you;
      this.present.clear();
      for (const member of news.members) this.add(member);
      this.sendCursor();
    } else if (news.type === "joined") this.add(news);
    else if (news.type === "left") this.present.delete(news.id);
    else return;
    this.announce(true);
  }

  private add(member: Member): void {
    const taken = [...this.present.values()].map((one) => one.colour);
    const colour = colours.find((one) => !taken.includes(one)) ?? colours[member.id % colours.length] ?? "";
    this.present.set(member.id, { ...member, colour, cursor: this.read(member.cursor) });
  }

  private move(id: number, text: string): void {
    const [member, cursor] = [this.present.get(id), this.read(text)];
    if (!member) return;
    const isOtherFile = member.cursor?.file !== cursor?.file;
    member.cursor = cursor;
    this.announce(isOtherFile);
    if (cursor && id === this.followed) this.followedMoved.tell(cursor);
  }

  // Any client may send any text.
  private read(text: string): Cursor | undefined {
    const [file, ...ends] = text.split(" ");
    if (!file) return undefined;
    try {
      const [anchor, head] = ends.map((end) => Y.decodeRelativePosition(fromBase64UrlEncoded(end)));
      if (!anchor || !head || anchor.tname !== null || head.tname !== null) return { file };
      for (const end of [anchor, head]) Y.createAbsolutePositionFromRelativePosition(end, this.project.files.doc);
      return { file, range: { anchor, head } };
    } catch {
      return undefined;
    }
  }

  private announce(hasListChanged: boolean): void {
    if (this.followed !== undefined && !this.present.has(this.followed)) this.followed = undefined;
    this.drawCursors();
    if (hasListChanged) this.changed.tell();
  }

  // The cursors of a class of readers would hide the text. Negative ids are no document's.
  private readonly drawCursors = batched(16, () => {
    this.awareness.states.clear();
    for (const { id, name, colour, cursor, role } of this.others())
      if (role !== "reader" || id === this.followed)
        this.awareness.states.set(-1 - id, { user: { name, color: colour }, cursor: cursor?.range });
    this.awareness.emit("change", [{ added: [], updated: [-1], removed: [] }, "remote"]);
  });
}
