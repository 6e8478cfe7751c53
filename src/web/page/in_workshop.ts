// The game in a frame of the workshop, which hands it the project to play.
import type { Failure, Frame, Game } from "./engine/game.ts";

export type ToGame =
  | { type: "play"; zip: Uint8Array; seed: number }
  | { type: "reload"; zip: Uint8Array; seed: number }
  | { type: "join"; zip: Uint8Array; invite: string; name: string };
export type FromGame = { type: "ready" } | { type: "failures"; failures: Failure[] };

/** Undefined if the page is not in the workshop. */
export const workshopLanguage = parent === window ? undefined : /^#workshop=(\w+)$/.exec(location.hash)?.[1];

export function answerWorkshop(game: Game): void {
  const tell = (message: FromGame) => parent.postMessage(message, location.origin);
  let hasRun = false;
  addEventListener("arkanum-frame", (event) => {
    const frame = (event as CustomEvent<Frame>).detail;
    hasRun = frame.hasRun;
    if (frame.failures?.length) tell({ type: "failures", failures: frame.failures });
  });
  addEventListener("message", ({ data, source }: MessageEvent<ToGame>) => {
    if (source !== parent) return;
    if (data.type === "join") game.joinProject(data.zip, data.invite, data.name);
    else if (data.type === "reload" && hasRun) game.reloadProject(data.zip);
    else game.playProject(data.zip, data.seed);
    dispatchEvent(new Event("arkanum-packs"));
  });
  document.documentElement.toggleAttribute("data-workshop", true);
  tell({ type: "ready" });
}
