// A project's files, as they stand in its shared document. Any writer can put anything there, so all is checked.
import { simpleDiffString } from "lib0/diff";
import * as Y from "yjs";

/** An asset's bytes are on the server, under their hash. */
export type Contents = { text: string } | { hash: string };
export type PlainFile = { path: string } & Contents;

export interface ProjectFile {
  id: string;
  path: string;
  isDeleted: boolean;
  body: Y.Text | { hash: string };
}

export const textEndings = [".toml", ".ark", ".md", ".txt"];
export const assetTypes: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".ogg": "audio/ogg",
  ".wav": "audio/wav",
  ".mp3": "audio/mpeg",
};
const longestPath = 200;
const mostParts = 9;

export const endingOf = (path: string) => /\.\w+$/.exec(path)?.[0].toLowerCase() ?? "";
export const isTextPath = (path: string) => textEndings.includes(endingOf(path));
export const assetName = (path: string) => path.replace(/^.*\/|\.\w+$/g, "").toLowerCase();

/** Whether it stays within the project on every system. */
export function isSoundPath(path: string): boolean {
  const parts = path.split("/");
  const isPlain = (part: string) => /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ ().+-]*$/u.test(part) && !/[. ]$/.test(part);
  const hasUse = isTextPath(path) || (endingOf(path) in assetTypes && /^assets\//i.test(path));
  return path.length <= longestPath && parts.length <= mostParts && parts.every(isPlain) && hasUse;
}

/** As an editor on any system may have saved it. */
export const cleanText = (text: string) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

export const contentsOf = ({ body }: ProjectFile): Contents =>
  body instanceof Y.Text ? { text: body.toString() } : body;

export class Files {
  private readonly entries: Y.Map<unknown>;
  private listed: ProjectFile[] | undefined;

  constructor(readonly doc = new Y.Doc()) {
    this.entries = doc.getMap("files");
    this.onChange((isOfList) => {
      if (isOfList) this.listed = undefined;
    });
  }

  static of(files: PlainFile[]): Files {
    const made = new Files();
    made.doc.transact(() => {
      for (const file of files) made.put(file.path, file);
    });
    return made;
  }

  onChange(listener: (isOfList: boolean) => void): void {
    this.entries.observeDeep((events) => listener(events.some(({ target }) => !(target instanceof Y.Text))));
  }

  /** By path, the deleted ones too. Of two that were given one path at once, the second is numbered. */
  all(): ProjectFile[] {
    if (this.listed) return this.listed;
    const taken = new Set<string>();
    const files = [...this.entries.keys()].sort().flatMap((id) => this.read(id) ?? []);
    for (const file of files.filter(({ isDeleted }) => !isDeleted)) {
      const wanted = file.path;
      for (let n = 2; taken.has(file.path.toLowerCase()); ++n) file.path = wanted.replace(/\.\w+$/, `_${n}$&`);
      taken.add(file.path.toLowerCase());
    }
    this.listed = files.sort((a, b) => a.path.localeCompare(b.path, "en"));
    return this.listed;
  }

  present = () => this.all().filter(({ isDeleted }) => !isDeleted);
  withId = (id: string | undefined) => this.all().find((file) => file.id === id);
  at = (path: string) => this.present().find((file) => file.path.toLowerCase() === path.toLowerCase());
  plain = (): PlainFile[] => this.present().map((file) => ({ path: file.path, ...contentsOf(file) }));

  /** Makes the file, or changes as little of it as it takes. Gives its id. */
  put(path: string, contents: Contents): string {
    const old = this.at(path);
    if (old?.body instanceof Y.Text && "text" in contents) {
      const { body } = old;
      const { index, remove, insert } = simpleDiffString(body.toString(), contents.text);
      this.doc.transact(() => {
        body.delete(index, remove);
        body.insert(index, insert);
      });
      return old.id;
    }
    if (old && "hash" in contents && "hash" in old.body && old.body.hash === contents.hash) return old.id;
    if (old) this.change(old.id, { deleted: true });
    const id = `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;
    const body = "text" in contents ? new Y.Text(contents.text) : contents.hash;
    this.entries.set(id, new Y.Map<unknown>(Object.entries({ path, body })));
    this.listed = undefined;
    return id;
  }

  /** A deleted file is only marked, so that it comes back with all that anyone has typed into it. */
  change(id: string, fields: { path?: string; deleted?: boolean }): void {
    const entry = this.entries.get(id);
    if (entry instanceof Y.Map) for (const [name, value] of Object.entries(fields)) entry.set(name, value);
    this.listed = undefined;
  }

  private read(id: string): ProjectFile | undefined {
    const entry = this.entries.get(id);
    if (!(entry instanceof Y.Map)) return undefined;
    const [path, body]: unknown[] = [entry.get("path"), entry.get("body")];
    if (typeof path !== "string" || !isSoundPath(path)) return undefined;
    const file = { id, path, isDeleted: entry.get("deleted") === true };
    if (isTextPath(path)) return body instanceof Y.Text ? { ...file, body } : undefined;
    return typeof body === "string" && /^[0-9a-f]{64}$/.test(body) ? { ...file, body: { hash: body } } : undefined;
  }
}
