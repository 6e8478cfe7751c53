// The copy of a project in this browser, which keeps what is typed while the server is out of reach.
import { IndexeddbPersistence } from "y-indexeddb";
import type * as Y from "yjs";
import { make } from "../../page/parts/dom.ts";
import { download } from "../../page/parts/sharing.ts";
import { site } from "../home/sign_in.ts";
import { copyName, known, noteProject } from "../memory.ts";
import { Api } from "../sync/api.ts";
import { Files } from "../sync/files.ts";
import { Store } from "../sync/store.ts";
import { action, notice } from "../widgets.ts";
import { say } from "../words.ts";

/** Where a browser refuses to store anything, the library never answers. */
const longestWait = 5000;

export class LocalCopy {
  /** Whether what is typed is being kept. */
  works = false;
  readonly loaded: Promise<unknown>;

  constructor(id: string, epoch: number, doc: Y.Doc) {
    const kept = new IndexeddbPersistence(copyName(id, epoch), doc);
    const watch = () => {
      this.works = true;
      // As when the disk is full.
      kept.db?.addEventListener("abort", () => {
        this.works = false;
      });
    };
    this.loaded = Promise.race([kept.whenSynced.then(watch), new Promise((late) => setTimeout(late, longestWait))]);
  }
}

/** For edits that the server will never take. */
export function offerLocalCopy(id: string, epoch: number): void {
  const save = async () => {
    const files = new Files();
    await new LocalCopy(id, epoch, files.doc).loaded;
    const { bytes } = await new Store(new Api(site(), known(id)?.key), id).zip(files.plain());
    download(`${id}.zip`, bytes);
    files.doc.destroy();
  };
  const discard = async () => {
    indexedDB.deleteDatabase(copyName(id, epoch));
    noteProject(id, known(id)?.orphan === epoch ? { orphan: undefined } : { unsent: false });
    card.remove();
  };
  const choices = make(
    "div",
    "buttons",
    action("main", save, say("download")),
    action("", discard, say("sync.discard")),
  );
  const card = notice(say("sync.orphan"), "warning", choices);
}
