// Reading a project's edits from the server.
import * as Y from "yjs";
import type { Api } from "./api.ts";

export interface Edits {
  epoch: number;
  /** The number of the last one. */
  position: number;
  updates: Uint8Array[];
}

export async function readEdits(api: Api, project: string, range: { after?: number; until?: number }): Promise<Edits> {
  const updates: Uint8Array[] = [];
  for (let { after } = range, epoch: number | undefined; ; ) {
    const query = Object.entries({ ...range, after }).flatMap(([name, at]) =>
      at === undefined ? [] : `${name}=${at}`,
    );
    const bytes = await api.bytes("GET", `projects/${project}/edits?${query.join("&")}`);
    const view = new DataView(bytes.buffer);
    let at = bytes.indexOf(10) + 1;
    const head: { epoch: number; position: number; more: boolean } = JSON.parse(
      new TextDecoder().decode(bytes.subarray(0, at)),
    );
    if ((epoch ?? head.epoch) !== head.epoch) return readEdits(api, project, range);
    while (at < bytes.length) {
      const end = at + 4 + view.getUint32(at, true);
      updates.push(bytes.subarray(at + 4, end));
      at = end;
    }
    if (!head.more) return { ...head, updates };
    ({ epoch, position: after } = head);
  }
}

/** The server takes any bytes from a writer, so what is no update is passed over. Gives whether all were sound. */
export function applyEdits(doc: Y.Doc, updates: Uint8Array[], origin?: unknown): boolean {
  let isSound = true;
  const apply = (update: Uint8Array) => {
    try {
      // This throws on a damaged one before any of it has been applied.
      Y.decodeUpdate(update);
      Y.applyUpdate(doc, update, origin);
    } catch {
      isSound = false;
    }
  };
  Y.transact(doc, () => updates.forEach(apply), origin, false);
  return isSound;
}
