// Makes the static site from the module, the page's sources, the packs and the fonts.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Built } from "../page/built.ts";
import { bundle, fillPage } from "./bundle.ts";
import { addFonts } from "./fonts.ts";
import { notices } from "./notices.ts";
import { hashOf, Output } from "./output.ts";
import { shippedPacks } from "./packs.ts";
import { filesUnder, webFolder } from "./sources.ts";
import { startWords } from "./words.ts";
import { addWorkshop } from "./workshop.ts";

export interface SiteOptions {
  /** The folder with arkanum.wasm and `parts`. */
  wasm: string;
  out: string;
  /** Whether to compress as well as possible, or quickly. */
  best: boolean;
}

const source = (path: string) => readFileSync(join(webFolder, "page", path));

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
  const fonts = await addFonts(output);
  const values = {
    ...words.en,
    module: built.module,
    script: output.addHashed("page.js", await bundle("page/main.ts", { BUILT: built })),
    style: output.addHashed("page.css", `${fonts}\n${await bundle("page/style/all.css")}`),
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
  const version = hashOf(fillPage("page/index.html", { ...values, version: "" }));
  // A server or a hosting game answers this path itself.
  output.add("host.json", JSON.stringify({ host: "static" }));
  output.add("manifest.webmanifest", JSON.stringify(manifest));
  output.add("index.html", fillPage("page/index.html", { ...values, version }));
  output.add("sw.js", await bundle("worker/sw.ts", { VERSION: version, FILES: hashedFiles }));
  await addWorkshop(output, built, fonts, values.icon);
  await output.write(options.out, options.best);
  return version;
}
