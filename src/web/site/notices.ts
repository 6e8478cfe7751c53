// The licences of all that the site holds besides the game.
import { existsSync, readFileSync } from "node:fs";
import { packageFile } from "./sources.ts";

/** npm's packages, and the file of each that has its licence. */
export const bundledPackages: Record<string, string> = {
  "@bjorn3/browser_wasi_shim": "LICENSE-MIT",
  "@codemirror/autocomplete": "LICENSE",
  "@codemirror/commands": "LICENSE",
  "@codemirror/language": "LICENSE",
  "@codemirror/legacy-modes": "LICENSE",
  "@codemirror/lint": "LICENSE",
  "@codemirror/search": "LICENSE",
  "@codemirror/state": "LICENSE",
  "@codemirror/streamparser": "LICENSE",
  "@codemirror/view": "LICENSE",
  "@dagrejs/dagre": "LICENSE",
  "@fontsource/cinzel": "LICENSE",
  "@fontsource/jetbrains-mono": "LICENSE",
  "@fontsource/literata": "LICENSE",
  "@formatjs/fast-memoize": "LICENSE.md",
  "@formatjs/icu-messageformat-parser": "LICENSE.md",
  "@formatjs/icu-skeleton-parser": "LICENSE.md",
  "@lezer/common": "LICENSE",
  "@lezer/highlight": "LICENSE",
  "@marijn/find-cluster-break": "LICENSE",
  crelt: "LICENSE",
  "dejavu-fonts-ttf": "LICENSE",
  fflate: "LICENSE",
  "intl-messageformat": "LICENSE.md",
  lib0: "LICENSE",
  "style-mod": "LICENSE",
  uqr: "LICENSE",
  "w3c-keyname": "LICENSE",
  "y-codemirror.next": "LICENSE",
  "y-indexeddb": "LICENSE",
  "y-protocols": "LICENSE",
  yjs: "LICENSE",
};

/** What is compiled into the module: its name, its licence, and the Debian package whose notice is copied. */
const compiledLibraries = [
  ["wasi-libc", "Apache-2.0 with LLVM exceptions, MIT and BSD-2-Clause", "wasi-libc"],
  ["libc++, libc++abi and compiler-rt", "Apache-2.0 with LLVM exceptions", "libc++-19-dev-wasm32"],
  ["{fmt}", "MIT", "libfmt-dev"],
  ["toml++", "MIT", "libtomlplusplus-dev"],
  ["JSON for Modern C++", "MIT", "nlohmann-json3-dev"],
  ["xxHash", "BSD-2-Clause", "libxxhash-dev"],
  ["Tables made from ICU", "Unicode", "libicu-dev"],
] as const;

function section(title: string, text: string): string {
  return `${title}\n${"=".repeat(title.length)}\n\n${text.trim()}\n`;
}

export function notices(): string {
  const packages = Object.entries(bundledPackages).map(([name, licence]) => {
    const { version }: { version: string } = JSON.parse(packageFile(`${name}/package.json`).toString());
    return section(`${name} ${version}`, packageFile(`${name}/${licence}`).toString());
  });
  const libraries = compiledLibraries.map(([name, licence, debian]) => {
    const path = `/usr/share/doc/${debian}/copyright`;
    return section(name, `Licence: ${licence}\n\n${existsSync(path) ? readFileSync(path, "utf8") : ""}`);
  });
  // The mark tells a browser that the text is UTF-8, whatever the host says.
  return `\ufeff${[...packages, ...libraries].join("\n\n")}`;
}
