// Uploading files, and the preview of a picture or a sound with its caption and the line that uses it.
import { type Child, make } from "../../page/parts/dom.ts";
import { textOf } from "../home/new_project.ts";
import type { Room } from "../room/parts.ts";
import type { Project } from "../room/project.ts";
import { assetName, assetTypes, endingOf, isSoundPath, isTextPath } from "../sync/files.ts";
import { asId, messageText, putMessage } from "../sync/messages.ts";
import type { Checker } from "../tools/checker.ts";
import { ask, copyRow, explain, field, input, Mistake } from "../widgets.ts";
import { say } from "../words.ts";

const mostAssetBytes = 4 << 20;
const mostTextBytes = 1 << 20;

const captionFile = (checker: Checker) => `locales/${checker.outline?.language ?? "en"}/assets.toml`;

function mediaElement(path: string, bytes: Uint8Array<ArrayBuffer>): HTMLElement {
  const type = assetTypes[endingOf(path)] ?? "";
  const src = URL.createObjectURL(new Blob([bytes], { type }));
  const made = type.startsWith("image")
    ? Object.assign(make("img", ""), { alt: path })
    : Object.assign(make("audio", ""), { controls: true });
  made.addEventListener("load", () => URL.revokeObjectURL(src));
  return Object.assign(made, { src });
}

export async function upload({ project, checker, editor }: Room, file: File): Promise<void> {
  const { files, store } = project;
  const isText = isTextPath(file.name);
  if (isText ? !isSoundPath(file.name) : !(endingOf(file.name) in assetTypes))
    throw new Mistake(say("error.odd_files", { names: file.name }));
  const most = isText ? mostTextBytes : mostAssetBytes;
  if (file.size > most) throw new Mistake(say("error.file_too_large", { name: file.name, n: most >> 20 }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isText) return editor.open(files.put(file.name, { text: textOf(file.name, bytes) }));

  const name = input({
    value: asId(assetName(file.name), "asset"),
    required: true,
    pattern: "[a-z][a-z0-9_]*",
    maxLength: 40,
  });
  const caption = input({ required: true, maxLength: 200, autofocus: true });
  const submit = async () => {
    const hash = await store.addAsset(bytes);
    for (const { id, path, body } of files.present())
      if ("hash" in body && assetName(path) === name.value) files.change(id, { deleted: true });
    putMessage(files, captionFile(checker), "asset", name.value, messageText(caption.value));
    editor.open(files.put(`assets/${name.value}${endingOf(file.name)}`, { hash }));
  };
  await ask(
    file.name,
    say("files.upload"),
    submit,
    make("div", "media", mediaElement(file.name, bytes)),
    field(say("asset.name"), name, say("asset.name_hint")),
    field(say("asset.caption"), caption, say("asset.caption_hint")),
  );
}

export function assetPreview({ store }: Project, path: string, hash: string): Child[] {
  const media = make("div", "media");
  store.asset(hash).then(
    (bytes) => media.append(mediaElement(path, bytes)),
    (error) => media.append(explain(error)),
  );
  const name = assetName(path);
  const uses = assetTypes[endingOf(path)]?.startsWith("image")
    ? [
        [say("asset.in_place"), `picture = "${name}"`],
        [say("asset.in_dialogue"), `portrait = "${name}"`],
      ]
    : [
        [say("asset.as_sound"), `{ do = "sound", asset = "${name}" }`],
        [say("asset.as_music"), `{ do = "music", asset = "${name}" }`],
        [say("asset.in_script"), `sound("${name}")`],
      ];
  return [
    media,
    ...uses.map(([label = "", line = ""]) => make("div", "field", make("span", "", label), copyRow(label, line))),
  ];
}
