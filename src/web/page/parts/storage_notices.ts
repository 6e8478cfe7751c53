// Tells the player how safe the saves are, and offers the run as a file.
import type { Game, StorageState } from "../engine/game.ts";
import { button } from "./dom.ts";
import { recall, remember } from "./memory.ts";
import type { Notices } from "./notices.ts";

export function storageTeller(game: Game, notices: Notices): (storage: StorageState) => void {
  let wasFailing = false;
  return (storage) => {
    const subject = "storage";
    const controls = [button("main", () => game.offerRunFile(), game.say("page.tool.download"))];
    if (storage.state === "failing") {
      const text = game.say("page.storage.failing", { cause: storage.cause });
      notices.show({ subject, text, lasts: "warning", controls });
    } else if (wasFailing) {
      notices.show({ subject, text: game.say("page.storage.recovered"), lasts: 4 });
    } else if (storage.state === "evictable" && !recall("told_local")) {
      remember("told_local", "yes");
      notices.show({ subject, text: game.say("page.storage.local"), lasts: 9, controls });
    }
    wasFailing = storage.state === "failing";
  };
}
