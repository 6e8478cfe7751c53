// What the panels of a room share.
import type { Editor } from "../editor/editor.ts";
import type { Checker } from "../tools/checker.ts";
import type { People } from "./people.ts";
import type { Project } from "./project.ts";

export interface Room {
  project: Project;
  people: People;
  checker: Checker;
  editor: Editor;
}

/** One of the tabs beside the editor. */
export interface Panel {
  element: HTMLElement;
  /** It has come into view. Until then, and whenever its element is hidden, it need not keep up. */
  shown?(): void;
}
