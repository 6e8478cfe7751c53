// Which keys are the game's, and what they are to it.
import type { Input, SpecialKey } from "../engine/game.ts";

// F3, F5 to F7 and F10 to F12 are the browser's.
const specialKeys: Record<string, SpecialKey> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
  PageUp: "page_up",
  PageDown: "page_down",
  Clear: "centre",
  Enter: "enter",
  Escape: "escape",
  Tab: "tab",
  Backspace: "backspace",
  Delete: "delete",
  Insert: "insert",
  F1: "f1",
  F2: "f2",
  F4: "f4",
  F8: "f8",
  F9: "f9",
};

/** The code of a key that an input method has taken: its text comes in an `input` event. */
const takenByInputMethod = 229;

export function characterInput(character: string): Input {
  return { type: "character", code: character.codePointAt(0) ?? 0 };
}

// Windows reports AltGr as Ctrl and Alt. A Mac's Option key does the same job, and has no shortcuts of its own.
function onlyChoosesCharacter(event: KeyboardEvent): boolean {
  if (event.getModifierState("AltGraph")) return true;
  if (event.ctrlKey) return event.altKey && !/[\p{L}\d]/u.test(event.key);
  return !event.altKey || /^(Mac|iP)/.test(navigator.platform);
}

/** None for a shortcut of the browser's, a modifier, or the first half of a composed character. */
export function inputOf(event: KeyboardEvent): Input | undefined {
  if (event.metaKey || event.isComposing || event.keyCode === takenByInputMethod) return undefined;
  if ([...event.key].length === 1) return onlyChoosesCharacter(event) ? characterInput(event.key) : undefined;
  const key = specialKeys[event.key];
  const shift = event.shiftKey;
  // Shift with Insert pastes.
  if (!key || event.ctrlKey || event.altKey || (key === "insert" && shift)) return undefined;
  return key === "tab" && shift ? { type: "special", key: "back_tab", shift: false } : { type: "special", key, shift };
}
