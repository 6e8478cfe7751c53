// What the tabs of one site tell each other: their changes to the saves, and which folders they hold. It takes the
// place of Web Locks, which a page over plain HTTP does not get. A tab that is frozen or has crashed does not answer,
// and so holds nothing; should it wake, the database refuses its next write.

import type { StoredChange } from "./database.ts";

type News = { changes: StoredChange[] } | { asks: true };

const lockChange = (kind: "lock" | "unlock", path: string): StoredChange => ({ kind, path, bytes: new Uint8Array() });

export class Tabs {
  readonly #channel: BroadcastChannel;
  readonly #heldElsewhere = new Set<string>();

  constructor(
    name: string,
    private readonly held: ReadonlySet<string>,
    private readonly hear: (change: StoredChange) => void,
  ) {
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = ({ data }: MessageEvent<News>) => {
      if ("asks" in data) this.#tellHeld("lock");
      else for (const change of data.changes) this.#take(change);
    };
    addEventListener("pagehide", () => this.#tellHeld("unlock"));
    addEventListener("pageshow", () => this.#tellHeld("lock"));
    addEventListener("focus", () => this.#ask());
    this.#ask();
  }

  tell(changes: StoredChange[]) {
    if (changes.length > 0) this.#channel.postMessage({ changes } satisfies News);
  }

  #tellHeld(kind: "lock" | "unlock") {
    this.tell([...this.held].map((path) => lockChange(kind, path)));
  }

  #ask() {
    for (const path of this.#heldElsewhere) this.#take(lockChange("unlock", path));
    this.#channel.postMessage({ asks: true } satisfies News);
  }

  #take(change: StoredChange) {
    if (change.kind === "lock") this.#heldElsewhere.add(change.path);
    if (change.kind === "unlock") this.#heldElsewhere.delete(change.path);
    this.hear(change);
  }
}
