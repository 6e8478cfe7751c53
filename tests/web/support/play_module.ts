// The site's module behind the command line of `arkanum`, as far as the goldens use it.
import { readdirSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Start } from "../../../src/web/page/engine/messages.ts";
import { instantiate } from "../../../src/web/page/engine/module.ts";
import { shippedPacks, zipFolder } from "../../../src/web/site/packs.ts";
import { filesUnder } from "../../../src/web/site/sources.ts";

/** Given by the test that bundles this file. */
declare const SITE: string;

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const { values } = parseArgs({
  options: {
    class: text,
    lang: text,
    scenario: text,
    seed: text,
    "save-dir": text,
    pack: { ...text, multiple: true },
    json: flag,
    narrate: flag,
    new: flag,
    "memory-saves": flag,
  },
});

const name = readdirSync(SITE).find((file) => file.endsWith(".wasm")) ?? "";
const send = await instantiate(await WebAssembly.compile(readFileSync(join(SITE, name))), {
  print: (_, bytes) => process.stdout.write(bytes),
  refuse(_, bytes) {
    writeSync(process.stderr.fd, bytes);
    process.exit(1);
  },
});

for (const file of readdirSync(SITE).filter((one) => one.endsWith(".bin")))
  send("add_part", { name: file.replace(/\..*/, "") }, readFileSync(join(SITE, file)));
for (const { name, bytes } of shippedPacks()) send("add_pack", { name, shipped: true }, bytes);
for (const pack of values.pack ?? []) send("add_pack", { name: pack, shipped: false }, zipFolder(pack));
const saves = values["save-dir"];
if (saves)
  for (const path of filesUnder(saves)) send("change", { kind: "write", path }, readFileSync(join(saves, path)));

const start: Start = {
  mode: values.json ? "json" : values.narrate ? "narrate" : "plain",
  languages: [values.lang ?? "en"],
};
if (values.seed) start.seed = Number(values.seed);
if (values.new || values.scenario) start.new_run = { class: values.class ?? "", scenario: values.scenario ?? "" };
send("start", start, values.scenario ? readFileSync(values.scenario) : "");
// Lines are bytes, and some are no UTF-8.
for (const line of readFileSync(0, "latin1").split(/[\r\n]/)) send("line", {}, Buffer.from(line, "latin1"));
send("end", {});
