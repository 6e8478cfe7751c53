// The dialogs, fields and notices that all parts of the workshop use.
import { button, type Child, element, fill, icon, make } from "../page/parts/dom.ts";
import { notePerson, person } from "./memory.ts";
import { Refusal } from "./sync/api.ts";
import { canSay, say } from "./words.ts";

const noticeSeconds = 8;

/** A mistake of the user's, in the user's words. */
export class Mistake extends Error {}

export function labelled<T extends Element>(target: T, label: string): T {
  target.setAttribute("aria-label", label);
  return target;
}

export function withAttributes<T extends Element>(target: T, attributes: Record<string, string>): T {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
  return target;
}

/** The focus passes to the new element with the same `data-key`, so that others' edits never take it away. */
export function refill(parent: Element, ...children: Child[]): void {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute("data-key") : undefined;
  fill(parent, ...children);
  if (key) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

export function iconButton(name: string, label: string, action: () => void): HTMLButtonElement {
  return Object.assign(labelled(button("plain", action, icon(name)), label), { title: label });
}

export function link(href: string, className: string, ...children: Child[]): HTMLAnchorElement {
  return Object.assign(make("a", className, ...children), { href });
}

export function input(properties: Partial<HTMLInputElement> = {}): HTMLInputElement {
  return Object.assign(make("input", ""), { autocomplete: "off" }, properties);
}

export function field(label: string, control: HTMLElement, hint?: string): HTMLElement {
  const isTick = control instanceof HTMLInputElement && control.type === "checkbox";
  const words = make("span", "", label, hint && make("small", "", hint));
  return isTick ? make("label", "tick", control, words) : make("label", "field", words, control);
}

export function explain(error: unknown): string {
  if (error instanceof Mistake) return error.message;
  if (!(error instanceof Refusal))
    return say("error.other", { cause: error instanceof Error ? error.message : String(error) });
  const key = `error.${error.reason}`;
  return canSay(key) ? say(key, { cause: error.message }) : say("error.other", { cause: error.message });
}

/** One with controls, or a warning, stays until it is closed. */
export function notice(text: string, kind: "note" | "warning" = "note", ...controls: Child[]): HTMLElement {
  const shown = element("notices", HTMLElement);
  for (const earlier of [...shown.children]) if (earlier.firstChild?.textContent === text) earlier.remove();
  const card = make("div", `notice ${kind}`, make("p", "", text), ...controls);
  card.append(iconButton("close", say("close"), () => card.remove()));
  if (kind === "note" && controls.length === 0) setTimeout(() => card.remove(), noticeSeconds * 1000);
  shown.append(card);
  return card;
}

/** A button that waits for its work, and tells of a failure in its dialog or as a notice. */
export function action(className: string, work: () => Promise<unknown>, ...children: Child[]): HTMLButtonElement {
  const made = button(
    className,
    async () => {
      if (made.getAttribute("aria-busy") === "true") return;
      const alert = made.closest("dialog")?.querySelector(".error");
      alert?.replaceChildren();
      made.setAttribute("aria-busy", "true");
      try {
        await work();
      } catch (error) {
        if (alert) alert.textContent = explain(error);
        else notice(explain(error), "warning");
      }
      made.removeAttribute("aria-busy");
    },
    ...children,
  );
  return made;
}

export function dialog(title: string, className: string, ...children: Child[]): HTMLDialogElement {
  const alert = make("p", "error");
  alert.setAttribute("role", "alert");
  const box = labelled(make("dialog", className, make("h2", "", title), ...children, alert), title);
  box.append(iconButton("close", say("close"), () => box.close()));
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

/** It stays open if `submit` fails. Gives whether it was submitted. */
export function ask(title: string, verb: string, submit: () => unknown, ...fields: Child[]): Promise<boolean> {
  let isDone = false;
  const finish = async () => {
    if (!form.reportValidity()) return;
    await submit();
    isDone = true;
    box.close();
  };
  const go = Object.assign(action("main", finish, verb), { type: "submit" });
  const form = make(
    "form",
    "",
    ...fields,
    make(
      "div",
      "buttons",
      button("", () => box.close(), say("cancel")),
      go,
    ),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  const box = dialog(title, "", form);
  return new Promise((answer) => box.addEventListener("close", () => answer(isDone)));
}

export function nameField(): HTMLInputElement {
  return input({ value: person().name ?? "", required: true, maxLength: 30, pattern: ".*\\S.*" });
}

export function askName(): Promise<boolean> {
  const name = nameField();
  const keep = () => notePerson({ name: name.value.trim() });
  return ask(say("name.title"), say("name.enter"), keep, field(say("name.yours"), name, say("name.hint")));
}

/** The clipboard is missing over plain HTTP, where the old command still works. */
export function copyRow(label: string, text: string): HTMLElement {
  const box = labelled(input({ value: text, readOnly: true }), label);
  box.addEventListener("focus", () => box.select());
  const copy = button(
    "",
    async () => {
      box.select();
      if (isSecureContext) await navigator.clipboard.writeText(text);
      else document.execCommand("copy");
      copy.textContent = say("copied");
    },
    say("copy"),
  );
  return make("div", "row", box, copy);
}

export function pickFiles(accept: string, multiple: boolean): Promise<File[]> {
  const picker = input({ type: "file", accept, multiple });
  picker.click();
  return new Promise((picked) => picker.addEventListener("change", () => picked([...(picker.files ?? [])])));
}
