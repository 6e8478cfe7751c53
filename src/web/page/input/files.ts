// Files that are dropped on the page or picked.
import type { Game } from "../engine/game.ts";
import { element } from "../parts/dom.ts";
import type { Notices } from "../parts/notices.ts";

/** The game has limits of its own. This one keeps a film from being read into memory first. */
const mostMegabytes = 64;

/** Gives the function that opens the picker. */
export function listenToFiles(game: Game, notices: Notices): () => void {
  const picker = element("picker", HTMLInputElement);
  const cover = element("drop", HTMLElement);
  const refuse = (key: string, { name }: File) =>
    notices.show({ subject: "file", text: game.say(key, { name, megabytes: mostMegabytes }), lasts: "warning" });

  const open = async (files: File[]) => {
    notices.hide("file");
    for (const file of files) {
      const isTooLarge = file.size > mostMegabytes * 2 ** 20;
      const bytes = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
      if (bytes) game.openFile(file.name, new Uint8Array(bytes));
      else refuse(isTooLarge ? "page.file.too_large" : "page.file.unreadable", file);
    }
  };

  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    // Or the same file could not be picked twice.
    picker.value = "";
    void open(files);
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    cover.hidden = !event.dataTransfer?.types.includes("Files");
  });
  cover.addEventListener("dragleave", () => {
    cover.hidden = true;
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    cover.hidden = true;
    if (files.length === 0 && event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (files.length > 0) void open(files);
    else game.feed({ type: "paste", text: event.dataTransfer?.getData("text/plain") ?? "" });
  });
  return () => picker.click();
}
