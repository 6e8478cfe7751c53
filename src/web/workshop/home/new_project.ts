// Starting a project from a zip: the starter, a shipped or published adventure, an upload, or another project.
import { fetchFile } from "../../page/host.ts";
import { make } from "../../page/parts/dom.ts";
import { built } from "../built.ts";
import { notePerson, noteProject, person } from "../memory.ts";
import { Api } from "../sync/api.ts";
import { cleanText, isSoundPath, isTextPath, type PlainFile } from "../sync/files.ts";
import { asId } from "../sync/messages.ts";
import { Store } from "../sync/store.ts";
import { Tools } from "../tools/tools.ts";
import { ask, field, input, Mistake, nameField } from "../widgets.ts";
import { language, say } from "../words.ts";
import { site } from "./sign_in.ts";

export interface Source {
  title: string;
  zip(): Promise<Uint8Array>;
  /** It stays the same pack, with its id and title. */
  isOwn?: boolean;
}

const mostZipBytes = 32 << 20;

export function usualSources(): Source[] {
  const { starter, starts } = built();
  const from = (url: string) => async () => new Uint8Array(await (await fetchFile(url)).arrayBuffer());
  return [
    { title: say("new.starter"), zip: from(starter) },
    ...starts.map(({ url, titles }) => ({ title: titles[language()] ?? titles.en ?? "", zip: from(url) })),
  ];
}

export function textOf(path: string, bytes: Uint8Array): string {
  try {
    return cleanText(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Mistake(say("error.not_utf8", { name: path }));
  }
}

// With another pack's id, it would take that one's place in a player's game.
function withOwnName(manifest: string, name: string, project: string): string {
  const id = `${asId(name, "tale")}_${project.slice(0, 4)}`;
  const rest = manifest.replace(/^(id|title(\.\w+)?)\s*=.*\n?/gm, "").replace(/^\[title\]\n(\w.*\n?)*/m, "");
  return `id = "${id}"\ntitle = ${JSON.stringify(name)}\n${rest.replace(/^#.*arkanum check.*\n/m, "")}`;
}

async function create(source: Source, name: string, description: string, tools: Tools): Promise<string> {
  const unpacked = await tools.unpack(source.title, await source.zip());
  const odd = unpacked.filter(({ path }) => !isSoundPath(path)).map(({ path }) => path);
  if (odd.length > 0) throw new Mistake(say("error.odd_files", { names: odd.slice(0, 5).join(", ") }));
  const texts = new Map(
    unpacked.filter(({ path }) => isTextPath(path)).map(({ path, bytes }) => [path, textOf(path, bytes)]),
  );

  const { id, key } = await new Api(site()).json<{ id: string; key: string }>("POST", "projects", {
    name,
    description,
  });
  const store = new Store(new Api(site(), key), id);
  try {
    if (!source.isOwn) texts.set("pack.toml", withOwnName(texts.get("pack.toml") ?? "", name, id));
    const files: PlainFile[] = [];
    for (const { path, bytes } of unpacked) {
      const text = texts.get(path);
      files.push(text === undefined ? { path, hash: await store.addAsset(bytes) } : { path, text });
    }
    await store.startFrom(files, person().name ?? "");
  } catch (error) {
    await store.api.bytes("DELETE", `projects/${id}`).catch(() => {});
    throw error;
  }
  noteProject(id, { key, name, description, role: "owner", visited: Date.now() / 1000 });
  return id;
}

/** With more than one source, a zip can be uploaded too. */
export async function askForProject(sources: Source[], suggestion = ""): Promise<void> {
  const tools = new Tools();
  // So that the module is there by the time the name is typed.
  tools.schema().catch(() => {});
  const name = input({ value: suggestion, required: true, maxLength: 60, pattern: ".*\\S.*" });
  const description = input({ maxLength: 400 });
  const own = nameField();
  const choice = make("select", "", ...sources.map(({ title }) => new Option(title)));
  const upload = input({ type: "file", accept: ".zip" });
  const uploadField = Object.assign(field(say("new.zip"), upload), { hidden: true });
  if (sources.length > 1) choice.append(new Option(say("new.upload")));
  choice.addEventListener("change", () => {
    upload.required = choice.selectedIndex === sources.length;
    uploadField.hidden = !upload.required;
  });

  const submit = async () => {
    const file = upload.files?.[0];
    const source = sources[choice.selectedIndex] ?? (file && uploaded(file));
    notePerson({ name: own.value.trim() });
    if (source) location.hash = await create(source, name.value.trim(), description.value.trim(), tools);
  };
  await ask(
    say("new.title"),
    say("new.create"),
    submit,
    field(say("about.name"), name),
    field(say("about.description"), description),
    field(say("new.from"), choice),
    uploadField,
    field(say("name.yours"), own, say("name.hint")),
  );
  tools.stop();
}

function uploaded(file: File): Source {
  if (file.size > mostZipBytes)
    throw new Mistake(say("error.file_too_large", { name: file.name, n: mostZipBytes >> 20 }));
  return { title: file.name, zip: async () => new Uint8Array(await file.arrayBuffer()), isOwn: true };
}
