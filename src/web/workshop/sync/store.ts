// A project as a whole: its assets on the server, its zip, and starting it from files.
import { zipSync } from "fflate";
import * as Y from "yjs";
import { type Api, encodeText } from "./api.ts";
import { Files, type PlainFile } from "./files.ts";

type Bytes = Uint8Array<ArrayBuffer>;

const encoder = new TextEncoder();

function zipOf(files: PlainFile[], assets: Uint8Array[], level: 0 | 6): Bytes {
  const entries = files.map((file, index) => [
    file.path,
    "text" in file ? encoder.encode(file.text) : [assets[index] ?? new Uint8Array(), { level: 0 }],
  ]);
  return zipSync(Object.fromEntries(entries), { level, mtime: new Date(2000, 0, 1) }) as Bytes;
}

/** For the checker, which needs only the names of the assets. */
export const zipOfTexts = (files: PlainFile[]) => zipOf(files, [], 0);

export class Store {
  private readonly assets = new Map<string, Promise<Bytes>>();

  constructor(
    readonly api: Api,
    readonly project: string,
  ) {}

  path = (rest: string) => `projects/${this.project}/${rest}`;

  asset(hash: string): Promise<Bytes> {
    const bytes = this.assets.get(hash) ?? this.api.bytes("GET", this.path(`assets?hash=${hash}`));
    this.assets.set(hash, bytes);
    bytes.catch(() => this.assets.delete(hash));
    return bytes;
  }

  /** Gives its hash. */
  async addAsset(bytes: Bytes): Promise<string> {
    const { hash } = await this.api.json<{ hash: string }>("POST", this.path("assets"), bytes);
    this.assets.set(hash, Promise.resolve(bytes));
    return hash;
  }

  /** An asset that cannot be fetched is left empty, and is named in `lacking`. */
  async zip(files: PlainFile[], level: 0 | 6 = 6): Promise<{ bytes: Bytes; lacking: string[] }> {
    const lacking: string[] = [];
    const fetchOne = (file: PlainFile) =>
      "text" in file
        ? new Uint8Array()
        : this.asset(file.hash).catch(() => {
            lacking.push(file.path);
            return new Uint8Array();
          });
    return { bytes: zipOf(files, await Promise.all(files.map(fetchOne)), level), lacking };
  }

  /** Begins a new epoch with these files. */
  async startFrom(files: PlainFile[], author: string): Promise<void> {
    const base = Y.encodeStateAsUpdate(Files.of(files).doc);
    await this.api.bytes("POST", this.path(`bases?author=${encodeText(author)}`), base);
  }
}
