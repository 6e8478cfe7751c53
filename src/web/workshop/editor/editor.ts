// The shared editor, which shows one file at a time.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { yCollab, yUndoManagerKeymap } from "y-codemirror.next";
import * as Y from "yjs";
import { fill, make } from "../../page/parts/dom.ts";
import { known, noteProject } from "../memory.ts";
import { assetPreview } from "../panels/assets.ts";
import type { Cursor, People } from "../room/people.ts";
import type { Project } from "../room/project.ts";
import { Signal } from "../signal.ts";
import { cleanText, type ProjectFile } from "../sync/files.ts";
import type { Location } from "../tools/answers.ts";
import type { Checker } from "../tools/checker.ts";
import { say } from "../words.ts";
import { Completer } from "./completion.ts";
import { highlighting, kindOf } from "./languages.ts";
import { rangeOf } from "./positions.ts";

/** CodeMirror's own words, and their keys in locales/. */
const phrases = {
  Find: "editor.find",
  Replace: "editor.replace",
  next: "editor.next",
  previous: "editor.previous",
  all: "editor.all",
  "match case": "editor.match_case",
  regexp: "editor.pattern",
  "by word": "editor.whole_word",
  replace: "editor.replace",
  "replace all": "editor.replace_all",
  close: "close",
  "Go to line": "editor.go_to_line",
  go: "editor.go_to_line",
  Completions: "editor.completions",
  Diagnostics: "problems.title",
  "No diagnostics": "problems.none",
};

export class Editor {
  readonly view = new EditorView();
  private readonly preview = make("div", "preview");
  readonly element = make("div", "editor", this.view.dom, this.preview);
  file: ProjectFile | undefined;
  /** Another file is open, or this one has another name. */
  readonly opened = new Signal();
  readonly cursorMoved = new Signal();

  private readonly completer: Completer;
  private readonly visits = new Map<Y.Text, { undo: Y.UndoManager; cursor?: Y.RelativePosition }>();

  constructor(
    private readonly project: Project,
    private readonly people: People,
    private readonly checker: Checker,
  ) {
    this.completer = new Completer(project.files, checker);
    this.show(undefined);
    // Not within the change, which the editor itself may be making.
    project.files.onChange((isOfList) => isOfList && queueMicrotask(() => this.followList()));
    checker.onChecked(() => this.underline());
    people.followedMoved.listen((cursor) => this.lookAt(cursor));
  }

  /** By the person's own choice, so it ends following someone. */
  open(id: string): void {
    this.people.follow(undefined);
    if (id !== this.file?.id) this.show(this.project.files.withId(id));
  }

  goTo({ file, line, column }: Location): void {
    const found = this.project.files.at(file);
    if (!found) return;
    this.open(found.id);
    this.moveTo(rangeOf(this.view.state.doc, { line, column }).from);
    this.view.focus();
  }

  moveTo(anchor: number): void {
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  /** Of this person's own changes to the open file. */
  get history(): Y.UndoManager | undefined {
    return this.file?.body instanceof Y.Text ? this.visits.get(this.file.body)?.undo : undefined;
  }

  private followList(): void {
    const { files, id } = this.project;
    const now = files.withId(this.file?.id ?? known(id)?.file);
    if (now && !now.isDeleted) {
      if (now.path !== this.file?.path || now.body !== this.file.body) this.show(now);
      return;
    }
    const present = files.present();
    this.show(
      files.at(this.file?.path ?? "") ?? present.find(({ path }) => kindOf(path) === "definitions") ?? present[0],
    );
  }

  private show(file: ProjectFile | undefined): void {
    this.file = file;
    const text = file?.body instanceof Y.Text ? file.body : undefined;
    this.view.setState(file && text ? this.stateFor(file.path, text) : EditorState.create());
    this.element.dataset.shows = text ? "text" : "asset";
    fill(this.preview, ...(file && "hash" in file.body ? assetPreview(this.project, file.path, file.body.hash) : []));
    if (file && known(this.project.id)) noteProject(this.project.id, { file: file.id });
    this.view.dispatch({ scrollIntoView: true });
    this.underline();
    this.shareCursor();
    this.opened.tell();
    this.cursorMoved.tell();
  }

  private stateFor(path: string, text: Y.Text): EditorState {
    const visit = this.visits.get(text) ?? { undo: new Y.UndoManager(text) };
    this.visits.set(text, visit);
    const kind = kindOf(path);
    const complete = (context: CompletionContext) =>
      kind === "script" ? this.completer.inScript(context) : this.completer.inToml(context, kind === "manifest");
    const isProse = kind === "messages" || kind === "other";
    const extensions: Extension = [
      // A stray carriage return must count as one character, as it does in the shared text.
      EditorState.lineSeparator.of("\n"),
      EditorView.clipboardInputFilter.of(cleanText),
      EditorState.readOnly.of(!this.project.canWrite),
      EditorState.phrases.of(Object.fromEntries(Object.entries(phrases).map(([phrase, key]) => [phrase, say(key)]))),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0", spellcheck: String(isProse) }),
      EditorView.updateListener.of((update) => this.updated(update)),
      EditorView.lineWrapping,
      [lineNumbers(), drawSelection(), highlightActiveLine(), highlightSpecialChars(), highlightSelectionMatches()],
      [highlighting(kind), bracketMatching(), search({ top: true })],
      isProse ? [] : [closeBrackets(), autocompletion({ override: [complete], icons: false })],
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...yUndoManagerKeymap, ...closeBracketsKeymap]),
      keymap.of([...defaultKeymap, ...searchKeymap, ...lintKeymap]),
      yCollab(text, this.people.awareness, { undoManager: visit.undo }),
    ];
    return EditorState.create({
      doc: text.toString(),
      selection: { anchor: this.offsetOf(visit.cursor, text) ?? 0 },
      extensions,
    });
  }

  private offsetOf(position: Y.RelativePosition | undefined, text: unknown): number | undefined {
    const found = position && Y.createAbsolutePositionFromRelativePosition(position, this.project.files.doc);
    return found && found.type === text ? found.index : undefined;
  }

  private updated({ selectionSet, transactions }: ViewUpdate): void {
    const isOwn = transactions.some((one) => ["input", "delete", "select"].some((kind) => one.isUserEvent(kind)));
    if (isOwn) this.people.follow(undefined);
    if (!isOwn && !selectionSet) return;
    this.shareCursor();
    this.cursorMoved.tell();
  }

  private shareCursor(): void {
    if (!this.file) return;
    const { id: file, body } = this.file;
    if (!(body instanceof Y.Text)) {
      this.people.moveOwn({ file });
      return;
    }
    const at = (end: "anchor" | "head") =>
      Y.createRelativePositionFromTypeIndex(body, this.view.state.selection.main[end]);
    const range = { anchor: at("anchor"), head: at("head") };
    const visit = this.visits.get(body);
    if (visit) visit.cursor = range.head;
    this.people.moveOwn({ file, range });
  }

  private lookAt({ file: id, range }: Cursor): void {
    const file = this.project.files.withId(id);
    if (!file || file.isDeleted) return;
    if (id !== this.file?.id) this.show(file);
    const anchor = this.offsetOf(range?.head, file.body);
    if (anchor !== undefined)
      this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }) });
  }

  private underline(): void {
    const { state } = this.view;
    const here = (this.checker.problems ?? []).filter(({ file, line }) => file === this.file?.path && line > 0);
    const marks = here.map(
      (one): Diagnostic => ({ ...rangeOf(state.doc, one), severity: "error", message: one.cause }),
    );
    this.view.dispatch(setDiagnostics(state, marks));
  }
}
