// Runs the game's checker and bots beside the page, so that typing never waits for them.
import type { Built } from "../../page/built.ts";
import type { Handlers, Send, ToPage } from "../../page/engine/messages.ts";
import { compile, instantiate } from "../../page/engine/module.ts";
import { fetchFile, fetchFiles } from "../../page/host.ts";

export type Told = { [Tag in keyof ToPage]?: { message: ToPage[Tag]; bytes: Uint8Array<ArrayBuffer> }[] };
export type Reply = { told: Told } | { failure: string };

declare const CONTENT: Pick<Built, "module" | "parts" | "packs">;

let told: Record<string, unknown[]> = {};

async function start(): Promise<Send> {
  const tags = ["checked", "schema", "played", "answer", "unpacked", "refuse"] satisfies (keyof ToPage)[];
  const keep = (tag: string) => (message: unknown, bytes: Uint8Array) => {
    told[tag] ??= [];
    told[tag].push({ message, bytes });
  };
  const handlers: Handlers = Object.fromEntries(tags.map((tag) => [tag, keep(tag)]));
  const [module, parts, packs] = await Promise.all([
    compile(fetchFile(CONTENT.module)),
    fetchFiles(CONTENT.parts),
    fetchFiles(CONTENT.packs),
  ]);
  const send = await instantiate(module, handlers);
  for (const { name, bytes } of parts) send("add_part", { name }, bytes);
  for (const { name, bytes } of packs) send("add_pack", { name, shipped: true }, bytes);
  return send;
}

const started = start();

addEventListener("message", async ({ data }: MessageEvent<Parameters<Send>>) => {
  try {
    const send = await started;
    told = {};
    send(...data);
    postMessage({ told } as Reply);
  } catch (error) {
    postMessage({ failure: String(error) } satisfies Reply);
  }
});
