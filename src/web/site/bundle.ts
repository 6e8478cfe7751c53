// Bundles scripts and style sheets, and fills in a page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundledPackages } from "./notices.ts";
import { webFolder } from "./sources.ts";

export async function bundle(entry: string, constants: Record<string, unknown> = {}): Promise<string> {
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

/** `{{name}}` stands for a value, and `{{art/name.svg}}` for that file of the game's page. */
export function fillPage(path: string, values: Record<string, string>): string {
  const fill = (_: string, name: string) => {
    if (name.endsWith(".svg")) return readFileSync(join(webFolder, "page", name), "utf8");
    const value = values[name];
    if (value === undefined) throw new Error(`${path} asks for an unknown ${name}`);
    return escaped(value);
  };
  return readFileSync(join(webFolder, path), "utf8")
    .replace(/{{([\w/.]+)}}/g, fill)
    .replace(/\n\s+/g, "\n");
}
