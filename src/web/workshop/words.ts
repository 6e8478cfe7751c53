// The workshop's words, which come from locales/.
import { IntlMessageFormat } from "intl-messageformat";
import { fetchFile } from "../page/host.ts";
import { make } from "../page/parts/dom.ts";
import { recall } from "../page/parts/memory.ts";
import { built } from "./built.ts";
import { notePerson, person } from "./memory.ts";

let messages: Record<string, string> = {};
const formats = new Map<string, IntlMessageFormat>();

export const language = () => document.documentElement.lang;

export async function loadWords(): Promise<void> {
  const { words } = built();
  const wishes = [person().language, recall("language"), ...navigator.languages];
  const code = wishes.map((wish) => wish?.toLowerCase().replace(/-.*/, "")).find((one) => one && words[one]) ?? "en";
  document.documentElement.lang = code;
  messages = await (await fetchFile(words[code]?.url ?? "")).json();
}

export const canSay = (key: string) => Object.hasOwn(messages, key);

export function say(key: string, values: Record<string, string | number> = {}): string {
  const format = formats.get(key) ?? new IntlMessageFormat(messages[key] ?? key, language(), {}, { ignoreTag: true });
  formats.set(key, format);
  return String(format.format(values));
}

export function timeText(seconds: number): string {
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language(), { timeStyle: "short", ...(isToday ? {} : { dateStyle: "medium" }) });
}

export function languagePicker(): HTMLElement {
  const options = Object.entries(built().words).map(
    ([code, { name }]) => new Option(name, code, false, code === language()),
  );
  const picker = make("select", "", ...options);
  picker.setAttribute("aria-label", say("language"));
  picker.addEventListener("change", () => {
    notePerson({ language: picker.value });
    location.reload();
  });
  return picker;
}
