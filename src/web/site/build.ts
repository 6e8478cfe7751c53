// Makes the static site from the module, the page's sources, the packs and the fonts.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { Built } from "../page/built.ts";
import { addFonts } from "./fonts.ts";
import { bundledPackages, notices } from "./notices.ts";
import { hashOf, Output } from "./output.ts";
import { shippedPacks } from "./packs.ts";
import { filesUnder, webFolder } from "./sources.ts";
import { startWords } from "./words.ts";

export interface SiteOptions {
  /** The folder with arkanum.wasm and `parts`. */
  wasm: string;
  out: string;
  /** Whether to compress as well as possible, or quickly. */
  best: boolean;
}

const source = (path: string) => readFileSync(join(webFolder, "page", path));

async function bundle(entry: string, constants: Record<string, unknown> = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: webFolder,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome111", "firefox114", "safari16.4"],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  for (const path of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    if (name && !(name in bundledPackages)) throw new Error(`${name} is bundled, but site/notices.ts lacks it`);
  }
  return outputFiles.map((file) => file.text).join("");
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** `{{name}}` stands for a value, and `{{art/name.svg}}` for that file. */
function fillPage(values: Record<string, string>): string {
  const fill = (_: string, name: string) => {
    if (name.endsWith(".svg")) return source(name).toString();
    const value = values[name];
    if (value === undefined) throw new Error(`index.html asks for an unknown ${name}`);
    return escaped(value);
  };
  return source("index.html")
    .toString()
    .replace(/{{([\w/.]+)}}/g, fill)
    .replace(/\n\s+/g, "\n");
}

/** Gives the site's version. */
export async function buildSite(options: SiteOptions): Promise<string> {
  const modulePath = join(options.wasm, "arkanum.wasm");
  if (!existsSync(modulePath)) throw new Error(`There is no ${modulePath}. \`./run web\` builds it.`);
  const output = new Output();
  const words = startWords();
  const built: Built = {
    module: output.addHashed("arkanum.wasm", readFileSync(modulePath)),
    parts: filesUnder(join(options.wasm, "parts")).map((name) => ({
      name,
      url: output.addHashed(`${name}.bin`, readFileSync(join(options.wasm, "parts", name))),
    })),
    packs: shippedPacks().map(({ name, bytes }) => ({ name, url: output.addHashed(name, bytes) })),
    words,
  };
  const values = {
    ...words.en,
    module: built.module,
    script: output.addHashed("page.js", await bundle("page/main.ts", { BUILT: built })),
    style: output.addHashed("page.css", `${await addFonts(output)}\n${await bundle("page/style/all.css")}`),
    icon: output.addHashed("icon.svg", source("art/icon.svg")),
    largeIcon: output.addHashed("icon.png", source("art/icon.png")),
    notices: output.addHashed("notices.txt", notices()),
  };
  const manifest = {
    name: words.en.name,
    description: words.en.motto,
    start_url: ".",
    display: "standalone",
    background_color: "#0e0d17",
    theme_color: "#0e0d17",
    icons: [
      { src: values.icon, sizes: "any", type: "image/svg+xml" },
      { src: values.largeIcon, sizes: "512x512", type: "image/png", purpose: "any maskable" },
    ],
  };
  const hashedFiles = output.names;
  const version = hashOf(fillPage({ ...values, version: "" }));
  // A server or a hosting game answers this path itself.
  output.add("host.json", JSON.stringify({ host: "static" }));
  output.add("manifest.webmanifest", JSON.stringify(manifest));
  output.add("index.html", fillPage({ ...values, version }));
  output.add("sw.js", await bundle("worker/sw.ts", { VERSION: version, FILES: hashedFiles }));
  await output.write(options.out, options.best);
  return version;
}
