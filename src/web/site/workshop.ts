// The workshop's page, in a folder of the site. It shares the game's module, content and fonts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import type { Built } from "../page/built.ts";
import type { WorkshopBuilt } from "../workshop/built.ts";
import { bundle, fillPage } from "./bundle.ts";
import { hashOf, type Output } from "./output.ts";
import { zipFolder } from "./packs.ts";
import { reference } from "./reference.ts";
import { foldersIn, rootFolder } from "./sources.ts";

const folder = "workshop/";

function flattened(table: object, prefix = ""): [string, string][] {
  return Object.entries(table).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flattened(value, `${prefix}${key}.`),
  );
}

/** By their keys, without `workshop.` before them. */
export function workshopWords(language: string): Record<string, string> {
  const { workshop } = parse(readFileSync(join(rootFolder, "locales", language, "workshop.toml"), "utf8"));
  return Object.fromEntries(flattened(workshop as object));
}

function shippedStarts(game: Built): WorkshopBuilt["starts"] {
  return game.packs.map(({ name, url }) => {
    const manifest = parse(readFileSync(join(rootFolder, "data/packs", name.replace(".zip", ""), "pack.toml"), "utf8"));
    return { url: `../${url}`, titles: manifest.title as Record<string, string> };
  });
}

export async function addWorkshop(output: Output, game: Built, fonts: string, icon: string): Promise<void> {
  const files: string[] = [];
  const add = (name: string, contents: Uint8Array | string) => {
    const url = output.addHashed(folder + name, contents).slice(folder.length);
    files.push(url);
    return url;
  };
  const fromGame = (list: Built["packs"]) => list.map(({ name, url }) => ({ name, url: `../${url}` }));
  const content = { module: `../${game.module}`, parts: fromGame(game.parts), packs: fromGame(game.packs) };
  const built: WorkshopBuilt = {
    tools: add("tools.js", await bundle("workshop/tools/worker.ts", { CONTENT: content })),
    reference: add("reference.json", JSON.stringify(reference())),
    starter: add("starter.zip", zipFolder(join(rootFolder, "data/starter"))),
    starts: shippedStarts(game),
    words: Object.fromEntries(
      foldersIn(join(rootFolder, "locales")).map((code) => {
        const words = { ...workshopWords("en"), ...workshopWords(code) };
        return [code, { name: words.language_name ?? code, url: add(`words_${code}.json`, JSON.stringify(words)) }];
      }),
    ),
  };
  const values = {
    title: workshopWords("en").title ?? "",
    needs: game.words.en.needs,
    icon: `../${icon}`,
    script: add("workshop.js", await bundle("workshop/main.ts", { BUILT: built })),
    style: add("workshop.css", `${fonts.replaceAll("url(", "url(../")}\n${await bundle("workshop/style/all.css")}`),
  };
  const version = hashOf(fillPage("workshop/index.html", { ...values, version: "" }));
  output.add(`${folder}index.html`, fillPage("workshop/index.html", { ...values, version }));
  output.add(`${folder}sw.js`, await bundle("worker/sw.ts", { VERSION: version, FILES: files }));
}
