// The packs that come with the game, as zips.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesUnder, foldersIn, rootFolder } from "./sources.ts";

/** The same files give the same bytes. They are stored, since Brotli then does better and the page inflates nothing. */
export function zipFolder(folder: string): Uint8Array {
  const files = filesUnder(folder).map((path) => [path, readFileSync(join(folder, path))] as const);
  return zipSync(Object.fromEntries(files), { level: 0, mtime: new Date(2000, 0, 1) });
}

export function shippedPacks(): { name: string; bytes: Uint8Array }[] {
  const folder = join(rootFolder, "data/packs");
  return foldersIn(folder).map((name) => ({ name: `${name}.zip`, bytes: zipFolder(join(folder, name)) }));
}
