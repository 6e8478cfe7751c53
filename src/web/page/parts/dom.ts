// Finding and making elements. Text only ever goes in as text.

export function element<T extends Element>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}.`);
  return found;
}

export type Child = Node | string | false | undefined;

/** Children that are empty or false are left out. */
export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Child[]) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(className: string, action: () => void, ...children: Child[]): HTMLButtonElement {
  const made = make("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/** One of the drawings in art/icons.svg. */
export function icon(name: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const [drawing, use] = [document.createElementNS(namespace, "svg"), document.createElementNS(namespace, "use")];
  use.setAttribute("href", `#icon-${name}`);
  drawing.setAttribute("class", "icon");
  drawing.setAttribute("aria-hidden", "true");
  drawing.append(use);
  return drawing;
}

/** In a frame, the page must not take the focus from the workshop's editor. */
export function mayTakeFocus(): boolean {
  return parent === window || document.hasFocus();
}

/** Says whether a value differs from the one before, so that elements are made anew only then. */
export function changeWatcher(): (value: unknown) => boolean {
  let last: string | undefined;
  return (value) => {
    const before = last;
    last = JSON.stringify(value);
    return last !== before;
  };
}
