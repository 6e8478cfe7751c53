// Keeps a project's document in step with the server's log, and carries chat and cursors. It knows nothing of the page.
import { fromBase64UrlEncoded, toBase64UrlEncoded } from "lib0/buffer";
import * as Y from "yjs";
import { type About, type Api, encodeText, mayWrite, Refusal, type Role } from "./api.ts";
import { applyEdits, readEdits } from "./log.ts";

export interface Member {
  id: number;
  name: string;
  role: Role;
  cursor: string;
}

export interface ChatLine {
  time: number;
  name: string;
  role: Role;
  text: string;
  invite?: string;
  watch?: string;
}

export interface ChatPage {
  lines: ChatLine[];
  before?: number;
}

export type News =
  | { type: "welcome"; you: number; project: About; members: Member[]; chat: ChatPage; wantsSnapshot: boolean }
  | ({ type: "joined" } & Member)
  | { type: "left"; id: number }
  | { type: "cursor"; id: number; cursor: string }
  | ({ type: "chat" } & ChatLine)
  | { type: "unsaid"; text: string }
  | ({ type: "project" } & About)
  | { type: "farewell"; why: string };

type LogNews =
  | { type: "edit"; epoch: number; number: number; text?: string }
  | { type: "saved"; number: number; wantsSnapshot: boolean }
  | { type: "unsaved"; reason: string };

/** `saved`: all that is in the document is on the server's disk. `refused` and `full`: the server takes no edits. */
export type SyncState = "connecting" | "saving" | "saved" | "offline" | "refused" | "full";

export interface Listener {
  news(news: News): void;
  state(state: SyncState): void;
  /** Before the first edit is applied. */
  epoch(epoch: number): void;
  /** The project has been started afresh, and this document is of no more use. The connection has ended. */
  otherEpoch(epoch: number): void;
  damaged(): void;
}

export interface Seat {
  project: string;
  name: string;
  role: Role;
  /** Of the document, if it is not empty. */
  epoch?: number | undefined;
}

/** A socket's messages are limited to 4 KiB. */
const largestEditOnSocket = 2800;
/** The server pings every 15 seconds. */
const longestSilence = 40_000;
const retryAfterRefusal = 4000;
const longestWaitToReconnect = 4000;

export class Connection {
  state: SyncState = "connecting";
  private socket: WebSocket | undefined;
  private isInStep = false;
  private position = 0;
  private unsent: Uint8Array[] = [];
  private sent: Uint8Array | undefined;
  private wantsSnapshot = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly api: Api,
    private readonly doc: Y.Doc,
    private readonly seat: Seat,
    private readonly listener: Listener,
  ) {
    doc.on("update", (update, origin) => {
      // What is typed before that is found by comparing the document with the log.
      if (origin === this || !this.isInStep) return;
      this.unsent.push(update);
      this.flush();
    });
    this.connect();
  }

  /** False if it could not be sent. */
  tell(type: "chat" | "cursor", text: string): boolean {
    return this.send({ type, text });
  }

  close(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = undefined;
    this.isInStep = false;
    socket?.close();
  }

  private send(message: object): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  private enter(state: SyncState): void {
    if (state === this.state) return;
    this.state = state;
    this.listener.state(state);
  }

  private connect(): void {
    const socket = new WebSocket(this.api.site.href.replace(/^http/, "ws"));
    this.socket = socket;
    const lost = () => socket === this.socket && this.reconnect();
    const wait = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(lost, longestSilence);
    };
    // One after another, since some wait for a request.
    let queue = Promise.resolve();
    socket.onopen = () => this.send({ workshop: this.seat.project, key: this.api.key, name: this.seat.name });
    socket.onclose = socket.onerror = lost;
    socket.onmessage = ({ data }) => {
      if (socket !== this.socket) return;
      wait();
      const message: News | LogNews | { type: "ping" } = JSON.parse(data);
      if (message.type === "ping") return void this.send({ type: "pong" });
      const isOfLog = message.type === "edit" || message.type === "saved" || message.type === "unsaved";
      if (!isOfLog) this.listener.news(message);
      if (isOfLog || message.type === "welcome")
        queue = queue
          .then(() => (socket === this.socket ? this.take(message, socket) : undefined))
          .catch(() => void lost());
    };
    wait();
  }

  private reconnect(): void {
    this.close();
    this.enter("offline");
    const wait = Math.min(longestWaitToReconnect, 200 * 2 ** this.failures++);
    this.timer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  private async take(message: LogNews | Extract<News, { type: "welcome" }>, socket: WebSocket): Promise<void> {
    if (message.type === "unsaved") return this.refused(message.reason);
    if (message.type === "saved") {
      this.position = Math.max(this.position, message.number);
      this.wantsSnapshot ||= message.wantsSnapshot;
      return this.acknowledged();
    }
    if (message.type === "edit" && this.isInStep) {
      if (!this.isOwnEpoch(message.epoch) || message.number <= this.position) return;
      if (message.text) return this.apply([fromBase64UrlEncoded(message.text)], message.number);
    }
    const edits = await readEdits(this.api, this.seat.project, this.isInStep ? { after: this.position } : {});
    // A project has no epoch until its first files have come.
    if (socket !== this.socket || edits.epoch === 0 || !this.isOwnEpoch(edits.epoch)) return;
    if (this.isInStep) return this.apply(edits.updates, edits.position);
    this.unsent = this.lackingIn(edits.updates);
    this.apply(edits.updates, edits.position);
    this.isInStep = true;
    this.failures = 0;
    this.wantsSnapshot = message.type === "welcome" && message.wantsSnapshot;
    this.acknowledged();
  }

  private isOwnEpoch(epoch: number): boolean {
    if (this.seat.epoch === undefined) this.listener.epoch(epoch);
    this.seat.epoch ??= epoch;
    if (epoch === this.seat.epoch) return true;
    this.close();
    this.listener.otherEpoch(epoch);
    return false;
  }

  private apply(updates: Uint8Array[], position: number): void {
    this.position = position;
    if (!applyEdits(this.doc, updates, this)) this.listener.damaged();
  }

  // Typed while offline, or lost by a server that was put back to a backup.
  private lackingIn(log: Uint8Array[]): Uint8Array[] {
    if (this.doc.store.clients.size === 0) return [];
    const theirs = new Y.Doc();
    applyEdits(theirs, log);
    const difference = Y.encodeStateAsUpdate(this.doc, Y.encodeStateVector(theirs));
    return Y.snapshotContainsUpdate(Y.snapshot(theirs), difference) ? [] : [difference];
  }

  private acknowledged(): void {
    this.sent = undefined;
    this.flush();
  }

  private refused(reason: string): void {
    const { sent, socket } = this;
    this.enter(reason === "history_full" || reason === "too_large" ? "full" : "refused");
    setTimeout(() => {
      if (socket !== this.socket || !sent) return;
      this.unsent.unshift(sent);
      this.acknowledged();
    }, retryAfterRefusal);
  }

  // One edit is under way at a time, and what is typed meanwhile goes as one.
  private flush(): void {
    if (!this.isInStep || this.sent) return;
    if (this.unsent.length === 0) {
      this.enter("saved");
      this.sendSnapshot();
      return;
    }
    if (!mayWrite(this.seat.role)) {
      this.enter("refused");
      return;
    }
    if (this.state !== "refused" && this.state !== "full") this.enter("saving");
    const { socket, seat } = this;
    this.sent = Y.mergeUpdates(this.unsent.splice(0));
    if (this.sent.length <= largestEditOnSocket) {
      this.send({ type: "edit", epoch: seat.epoch, text: toBase64UrlEncoded(this.sent) });
      return;
    }
    this.api
      .json("POST", `projects/${seat.project}/edits?epoch=${seat.epoch}&author=${encodeText(seat.name)}`, this.sent)
      .then(
        () => socket === this.socket && this.acknowledged(),
        (error) => socket === this.socket && this.refused(error instanceof Refusal ? error.reason : ""),
      );
  }

  // Only when all is saved, so that it holds nothing that the log lacks.
  private sendSnapshot(): void {
    if (!this.wantsSnapshot || !mayWrite(this.seat.role)) return;
    this.wantsSnapshot = false;
    const path = `projects/${this.seat.project}/snapshots?epoch=${this.seat.epoch}&covers=${this.position}`;
    // The server asks again.
    this.api.bytes("POST", path, Y.encodeStateAsUpdate(this.doc)).catch(() => {});
  }
}
