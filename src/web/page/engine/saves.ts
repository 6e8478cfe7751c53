// Keeps the promise of the saves: nothing is shown before the changes that led to it are stored.

import { Conflict, openDatabase, readFiles, type StoredChange, writeChanges } from "./database.ts";
import type { StorageState } from "./game.ts";
import { Tabs } from "./tabs.ts";

const databaseName = "arkanum";
const millisecondsBeforeRetry = 2000;

/** For a game that is only being tried out. */
export class NoSaves implements Pick<Saves, "isTaken" | "follow" | "add" | "after" | "flush"> {
  readonly isTaken = false;
  readonly #waiting: (() => void)[] = [];

  async follow() {}
  add() {}

  after(work: () => void) {
    this.#waiting.push(work);
  }

  flush() {
    for (const work of this.#waiting.splice(0)) work();
  }
}

export class Saves {
  /** `randomUUID` is missing over plain HTTP. */
  readonly #tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
  readonly #database = (async () => openDatabase(databaseName))();
  readonly #held = new Set<string>();
  readonly #tabs: Tabs;
  #hear: (change: StoredChange) => void;
  #unheard: StoredChange[] = [];
  #changes: StoredChange[] = [];
  #waiting: (() => void)[] = [];
  #isWriting = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #state: StorageState["state"] | undefined;
  #isKept: Promise<boolean> | undefined;
  readonly #loaded: Promise<StoredChange[]>;

  constructor(private readonly onState: (state: StorageState) => void) {
    this.#hear = (change) => this.#unheard.push(change);
    this.#tabs = new Tabs(databaseName, this.#held, (change) => this.#hear(change));
    // If it cannot be read, the first write fails too, and says so.
    this.#loaded = this.#database.then(readFiles).catch(() => []);
  }

  get isTaken() {
    return this.#state === "taken";
  }

  /** Gives all that is stored, and from then on what other tabs change. */
  async follow(hear: (change: StoredChange) => void) {
    for (const change of [...(await this.#loaded), ...this.#unheard.splice(0)]) hear(change);
    this.#hear = hear;
  }

  add(change: StoredChange) {
    this.#changes.push(change);
  }

  /** To be done once the changes so far are stored, or have failed to be. `flush` sets it going. */
  after(work: () => void) {
    this.#waiting.push(work);
  }

  flush() {
    if (this.#isWriting || this.isTaken) return;
    if (this.#changes.length > 0 && this.#retry === undefined) void this.#write();
    else for (const work of this.#waiting.splice(0)) work();
  }

  async #write() {
    const changes = this.#changes.splice(0);
    const waiting = this.#waiting.splice(0);
    this.#isWriting = true;
    try {
      await writeChanges(await this.#database, this.#tab, this.#held, changes);
      this.#stored(changes);
    } catch (error) {
      if (error instanceof Conflict) return this.#stop();
      this.#failed(changes, error);
    }
    for (const work of waiting) work();
    this.#isWriting = false;
    this.flush();
  }

  #stored(changes: StoredChange[]) {
    for (const { kind, path } of changes) {
      if (kind === "lock") this.#held.add(path);
      if (kind === "unlock") this.#held.delete(path);
    }
    this.#tabs.tell(changes);
    if (this.#state === "kept" || this.#state === "evictable") return;
    const wasFailing = this.#state === "failing";
    this.#state = undefined;
    if (!wasFailing && this.#held.size === 0) return;
    // Some browsers ask the player, so not before there is a run to keep. Plain HTTP has no such promise.
    this.#isKept ??= isSecureContext ? navigator.storage.persist() : Promise.resolve(false);
    if (wasFailing) this.#enter({ state: "evictable" });
    void this.#isKept.then((isKept) => {
      if (this.#state !== "failing" && !this.isTaken) this.#enter({ state: isKept ? "kept" : "evictable" });
    });
  }

  #failed(changes: StoredChange[], error: unknown) {
    this.#changes = [...changes, ...this.#changes];
    this.#retry = setTimeout(() => {
      this.#retry = undefined;
      this.flush();
    }, millisecondsBeforeRetry);
    this.#enter({ state: "failing", cause: error instanceof Error ? error.name : String(error) });
  }

  #stop() {
    this.#held.clear();
    this.#enter({ state: "taken" });
  }

  #enter(state: StorageState) {
    if (this.#state === state.state) return;
    this.#state = state.state;
    this.onState(state);
  }
}
