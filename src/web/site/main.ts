// The command that builds the static site.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildSite } from "./build.ts";

const usage = `usage: npm run build -- --wasm DIR --out DIR [--best]
  --wasm DIR  the folder with arkanum.wasm
  --out DIR   where the site goes; files of an earlier build are replaced
  --best      compress as well as possible, which is slow`;

try {
  const { values } = parseArgs({
    options: { wasm: { type: "string" }, out: { type: "string" }, best: { type: "boolean" } },
  });
  if (!values.wasm || !values.out) throw new Error(usage);
  // npm runs scripts in the package's folder, and notes where it was called.
  const here = process.env.INIT_CWD ?? ".";
  const out = resolve(here, values.out);
  const version = await buildSite({ wasm: resolve(here, values.wasm), out, best: values.best ?? false });
  console.log(`Built version ${version} of the site in ${out}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
