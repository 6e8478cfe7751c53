// The files of a site: named by their hashes, and written with their compressed copies.
import { createHash } from "node:crypto";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

type Contents = Uint8Array | string;

const hashedName = /\.[0-9a-f]{12}\.\w+(\.br)?$/;
const compressedAlready = /\.(woff2|png)$/;

export function hashOf(contents: Contents): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 12);
}

export class Output {
  private readonly files = new Map<string, Contents>();

  get names(): string[] {
    return [...this.files.keys()];
  }

  /** Gives the name with its hash: `page.js` becomes `page.0123456789ab.js`. */
  addHashed(name: string, contents: Contents): string {
    return this.add(name.replace(/\.\w+$/, `.${hashOf(contents)}$&`), contents);
  }

  add(name: string, contents: Contents): string {
    this.files.set(name, contents);
    return name;
  }

  /** In the order of adding, and each file whole, so that a folder can be served while it is renewed. */
  async write(folder: string, best: boolean): Promise<void> {
    const folders = new Set(this.names.map((name) => dirname(name)));
    for (const inner of folders) await mkdir(join(folder, inner), { recursive: true });
    const written = new Set<string>();
    const put = async (name: string, contents: Contents) => {
      await writeFile(join(folder, `${name}.new`), contents);
      await rename(join(folder, `${name}.new`), join(folder, name));
      written.add(name);
    };
    const params = { [constants.BROTLI_PARAM_QUALITY]: best ? 11 : 4, [constants.BROTLI_PARAM_LGWIN]: 24 };
    for (const [name, contents] of this.files) {
      await put(name, contents);
      if (!compressedAlready.test(name)) await put(`${name}.br`, await promisify(brotliCompress)(contents, { params }));
    }
    for (const inner of folders)
      for (const name of (await readdir(join(folder, inner))).map((file) => join(inner, file)))
        if (hashedName.test(name) && !written.has(name)) await rm(join(folder, name));
  }
}
