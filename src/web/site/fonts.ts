// The fonts: one for cells, one for prose, the signs that those lack, and the letters of the name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Output } from "./output.ts";
import { filesUnder, packageFile, rootFolder } from "./sources.ts";

const alphabets = ["latin", "latin-ext", "cyrillic"];

function face(family: string, weight: number, file: string, range?: string): string {
  const only = range ? `unicode-range:${range};` : "";
  return `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;${only}src:url(${file})}`;
}

// A browser fetches only the alphabets that it shows.
function facesOf(output: Output, family: string, name: string, weights: number[]): string[] {
  const ranges: Record<string, string> = JSON.parse(packageFile(`@fontsource/${name}/unicode.json`).toString());
  return alphabets.flatMap((alphabet) =>
    weights.map((weight) => {
      const bytes = packageFile(`@fontsource/${name}/files/${name}-${alphabet}-${weight}-normal.woff2`);
      return face(family, weight, output.addHashed(`${name}-${alphabet}-${weight}.woff2`, bytes), ranges[alphabet]);
    }),
  );
}

/** All but the usual letters of the Latin and Cyrillic alphabets, in the game's data, words and screens. */
function signsInUse(): string {
  const signs = new Set<string>();
  for (const folder of ["data/core", "data/packs", "locales", "src/ui"].map((path) => join(rootFolder, path)))
    for (const path of filesUnder(folder))
      for (const sign of readFileSync(join(folder, path), "utf8").match(/[^\0-\u024f\u0410-\u044f]/gu) ?? [])
        signs.add(sign);
  return [...signs].sort().join("");
}

async function cutFace(output: Output, family: string, name: string, path: string, text: string): Promise<string> {
  const bytes = await subsetFont(packageFile(path), text, { targetFormat: "woff2" });
  return face(family, 400, output.addHashed(name, bytes));
}

/** Adds the files, and gives their style sheet. */
export async function addFonts(output: Output): Promise<string> {
  return [
    ...facesOf(output, "Arkanum Cells", "jetbrains-mono", [400, 700]),
    ...facesOf(output, "Arkanum Prose", "literata", [400, 600]),
    await cutFace(output, "Arkanum Signs", "signs.woff2", "dejavu-fonts-ttf/ttf/DejaVuSans.ttf", signsInUse()),
    await cutFace(
      output,
      "Arkanum Name",
      "name.woff2",
      "@fontsource/cinzel/files/cinzel-latin-600-normal.woff2",
      "Arkanum",
    ),
  ].join("\n");
}
