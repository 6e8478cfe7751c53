// The saves in IndexedDB. `files` holds each file as pieces, by path and offset, and a folder as a path that ends in
// a slash. `owners` holds which tab may write in a locked folder.

import type { Change } from "./messages.ts";

export interface StoredChange extends Change {
  bytes: Uint8Array;
}

/** Another tab has written where this one was about to. */
export class Conflict extends Error {}

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function openDatabase(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files");
    request.result.createObjectStore("owners");
  };
  return done(request);
}

/** As the changes that would make them. */
export async function readFiles(database: IDBDatabase): Promise<StoredChange[]> {
  const files = database.transaction("files").objectStore("files");
  const [keys, pieces] = await Promise.all([done(files.getAllKeys()), done<Uint8Array[]>(files.getAll())]);
  return pieces.map((bytes, index) => {
    const [path, offset] = keys[index] as [string, number];
    if (path.endsWith("/")) return { kind: "create_folder", path: path.slice(0, -1), bytes };
    return { kind: offset === 0 ? "write" : "append", path, offset, bytes };
  });
}

function apply(transaction: IDBTransaction, tab: string, { kind, path, offset = 0, bytes }: StoredChange) {
  const files = transaction.objectStore("files");
  const pieces = IDBKeyRange.bound([path, 0], [path, Number.POSITIVE_INFINITY]);
  if (kind === "write" || kind === "remove") files.delete(pieces);
  // "0" is the character after the slash.
  if (kind === "remove") files.delete(IDBKeyRange.bound([`${path}/`], [`${path}0`], false, true));
  if (kind === "write" || (kind === "append" && offset === 0)) files.put(bytes, [path, 0]);
  // `add` fails if another tab has been quicker.
  else if (kind === "append" && bytes.length > 0) files.add(bytes, [path, offset]);
  else if (kind === "create_folder") files.add(bytes, [`${path}/`, 0]);
  else if (kind === "lock") transaction.objectStore("owners").put(tab, path);
  else if (kind === "unlock") transaction.objectStore("owners").delete(path);
}

/** All of them or none, and only while the tab still owns the folders that it has held so far. */
export function writeChanges(database: IDBDatabase, tab: string, held: Iterable<string>, changes: StoredChange[]) {
  return new Promise<void>((resolve, reject) => {
    const transaction = database.transaction(["files", "owners"], "readwrite", { durability: "relaxed" });
    let failure: unknown;
    const fail = (cause: unknown) => {
      if (failure === undefined) transaction.abort();
      failure ??= cause;
    };
    transaction.oncomplete = () => resolve();
    transaction.onabort = () =>
      reject(failure ?? (transaction.error?.name === "ConstraintError" ? new Conflict() : transaction.error));
    try {
      for (const folder of held) {
        const owner = transaction.objectStore("owners").get(folder);
        owner.onsuccess = () => owner.result === tab || fail(new Conflict());
      }
      for (const change of changes) apply(transaction, tab, change);
    } catch (error) {
      fail(error);
    }
  });
}
