// An open project: its files, who is in it, and whether all is saved.
import { copyName, known, noteProject, person } from "../memory.ts";
import { Signal } from "../signal.ts";
import { type About, mayWrite, type Role } from "../sync/api.ts";
import { Connection, type News, type SyncState } from "../sync/connection.ts";
import { Files } from "../sync/files.ts";
import { Store } from "../sync/store.ts";
import { notice } from "../widgets.ts";
import { canSay, say } from "../words.ts";
import type { Entry } from "./entering.ts";
import { LocalCopy, offerLocalCopy } from "./local_copy.ts";

export class Project {
  readonly id: string;
  readonly role: Role;
  readonly canWrite: boolean;
  readonly name = person().name ?? "";
  readonly files = new Files();
  readonly store: Store;
  about: About;

  readonly news = new Signal<News>();
  readonly stateChanged = new Signal();
  private connection: Connection | undefined;
  private copy: LocalCopy | undefined;
  private hasUnsent = false;

  constructor({ api, about, role }: Entry) {
    this.id = about.id;
    this.about = about;
    this.role = role;
    this.canWrite = mayWrite(role);
    this.store = new Store(api, about.id);
    this.files.doc.on("update", (_update, _origin, _doc, { local }) => local && this.noteUnsent(true));
    addEventListener("beforeunload", (event) => {
      if (this.hasUnsent && !this.isKeptHere) event.preventDefault();
    });
  }

  get state(): SyncState {
    return this.connection?.state ?? "connecting";
  }

  get isKeptHere(): boolean {
    return this.copy?.works === true;
  }

  async connect(): Promise<void> {
    const { id, files } = this;
    const { epoch, unsent = false, orphan } = known(id) ?? {};
    if (orphan) offerLocalCopy(id, orphan);
    if (epoch && unsent && !this.canWrite) offerLocalCopy(id, epoch);
    if (epoch && this.canWrite) {
      this.hasUnsent = unsent;
      this.copy = new LocalCopy(id, epoch, files.doc);
      await this.copy.loaded;
    }
    const seat = { project: id, name: this.name, role: this.role, epoch: this.copy && epoch };
    this.connection = new Connection(this.store.api, files.doc, seat, {
      news: (news) => this.hear(news),
      state: (state) => {
        if (state === "saved") this.noteUnsent(false);
        this.stateChanged.tell();
      },
      epoch: (first) => this.keepCopy(first),
      otherEpoch: () => this.leaveEpoch(),
      damaged: () => notice(say("sync.damaged"), "warning"),
    });
  }

  /** False if it could not be sent. */
  tell(type: "chat" | "cursor", text: string): boolean {
    return this.connection?.tell(type, text) ?? false;
  }

  leave(): void {
    this.connection?.close();
  }

  /** A name for a file of it. */
  zipName(): string {
    return `${this.about.name.replace(/[^\p{L}\p{N}]+/gu, "_")}.zip`;
  }

  private keepCopy(epoch: number): void {
    if (!this.canWrite || !known(this.id)) return;
    noteProject(this.id, { epoch });
    this.copy = new LocalCopy(this.id, epoch, this.files.doc);
    // Otherwise a browser may clear the copy, and the keys with it, when its disk runs low.
    void navigator.storage?.persist?.();
  }

  private noteUnsent(unsent: boolean): void {
    if (unsent !== this.hasUnsent && this.copy) noteProject(this.id, { unsent });
    this.hasUnsent = unsent;
  }

  private leaveEpoch(): void {
    const epoch = known(this.id)?.epoch;
    if (epoch && this.copy) {
      noteProject(this.id, { epoch: undefined, unsent: false, ...(this.hasUnsent ? { orphan: epoch } : {}) });
      if (!this.hasUnsent) indexedDB.deleteDatabase(copyName(this.id, epoch));
    }
    location.reload();
  }

  private hear(news: News): void {
    if (news.type === "welcome") this.about = news.project;
    if (news.type === "project") this.about = news;
    if (news.type === "farewell") {
      // Entering anew finds what this person may do now.
      if (news.why === "changed" || news.why === "no_access") location.reload();
      else if (canSay(`sync.farewell.${news.why}`)) notice(say(`sync.farewell.${news.why}`), "warning");
    }
    this.news.tell(news);
  }
}
