// Sends keys, pasted text and links to the game, unless a field or a button of the page wants them.
import type { Game, Input } from "../engine/game.ts";
import type { Panel } from "../parts/panel.ts";
import { inputOf } from "./keys.ts";
import { listenToSoftKeys } from "./soft_keys.ts";

export function listenToKeyboard(game: Game, panel: Panel, softKeys: HTMLInputElement): void {
  const isField = (target: unknown) => target instanceof HTMLInputElement && target !== softKeys;
  const isForPage = ({ key, target }: KeyboardEvent) => {
    const isControl = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
    if (key === "Tab") return isControl || panel.isShown;
    return (key === "Enter" || key === " ") && isControl && !panel.isSelected(target);
  };
  const feed = (input: Input) => {
    if (!panel.scrollBy(input)) game.feed(input);
  };
  addEventListener("keydown", (event) => {
    const input = isField(event.target) || isForPage(event) ? undefined : inputOf(event);
    if (!input) return;
    event.preventDefault();
    feed(input);
  });
  listenToSoftKeys(softKeys, feed);
  // A link to this very page only changes its fragment.
  addEventListener("hashchange", () => {
    const text = location.href;
    history.replaceState(null, "", location.pathname + location.search);
    game.feed({ type: "paste", text });
  });
  addEventListener("paste", (event) => {
    if (isField(event.target)) return;
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain");
    if (text) game.feed({ type: "paste", text });
  });
}
