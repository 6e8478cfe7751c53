// The module that the page runs gives every golden transcript, byte for byte.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { bundle } from "../../src/web/site/packages.ts";
import { rootFolder, webFolder } from "../../src/web/site/sources.ts";
import { siteFolder } from "./support/host.ts";

test("the goldens", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "arkanum-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const program = join(folder, "arkanum.mjs");
  await bundle({
    entryPoints: [join(rootFolder, "tests/web/support/play_module.ts")],
    outfile: program,
    bundle: true,
    format: "esm",
    platform: "node",
    banner: { js: `#!${process.execPath}` },
    define: {
      SITE: JSON.stringify(siteFolder),
      "import.meta.url": JSON.stringify(pathToFileURL(join(webFolder, "site/sources.ts"))),
    },
  });
  chmodSync(program, 0o755);
  const played = spawnSync("python3", [join(rootFolder, "tests/golden/golden.py"), program], { encoding: "utf8" });
  assert.equal(played.status, 0, played.stdout + played.stderr);
});
