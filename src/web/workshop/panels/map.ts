// Painting a map. Each stroke is an edit of its text, so others see it and it can be undone.
import { button, changeWatcher, make } from "../../page/parts/dom.ts";
import { kindOf } from "../editor/languages.ts";
import type { Panel, Room } from "../room/parts.ts";
import { batched } from "../signal.ts";
import type { Definition, Sign } from "../tools/answers.ts";
import { ask, field, iconButton, labelled, refill, withAttributes } from "../widgets.ts";
import { language, say } from "../words.ts";
import { type Brushwork, MapCanvas } from "./map_canvas.ts";
import {
  addToLegend,
  type Change,
  changeHeight,
  changeWidth,
  type DrawnMap,
  freeSign,
  mapsIn,
  paint,
  wall,
} from "./map_text.ts";

type ProjectMap = DrawnMap & { file: string };

const keyOf = ({ table, id }: DrawnMap) => `${table}.${id}`;

export function mapsOf({ project }: Room): ProjectMap[] {
  const files = project.files.present().filter(({ path }) => kindOf(path) === "definitions");
  return files.flatMap(({ id, body }) => mapsIn(body.toString()).map((map) => ({ ...map, file: id })));
}

export function definitionOf({ checker }: Room, table: string, id: string): Definition | undefined {
  return checker.outline?.tables[table]?.find((one) => one.id === id);
}

/** A map's own signs hide those that every map has. */
export function legendOf(room: Room, { table, id }: DrawnMap): Map<string, Sign> {
  const signs = [...(room.checker.outline?.legend ?? []), ...(definitionOf(room, table, id)?.legend ?? [])];
  return new Map(signs.map((one) => [one.sign, one]));
}

export class MapPanel implements Panel, Brushwork {
  private readonly choice = labelled(make("select", ""), say("map.title"));
  private readonly size = make("span", "hint");
  private readonly canvas = new MapCanvas(this);
  private readonly palette = withAttributes(labelled(make("div", "palette"), say("map.brushes")), { role: "group" });
  readonly element: HTMLElement;
  private readonly haveMapsChanged = changeWatcher();
  private readonly hasPaletteChanged = changeWatcher();
  private map: ProjectMap | undefined;
  private legend = new Map<string, Sign>();
  private brush = wall;

  constructor(private readonly room: Room) {
    const { project, checker, editor } = room;
    const resize = [
      iconButton("narrower", say("map.narrower"), () => this.edit((map) => changeWidth(map, -1))),
      iconButton("wider", say("map.wider"), () => this.edit((map) => changeWidth(map, 1))),
      iconButton("shorter", say("map.shorter"), () => this.edit((map) => changeHeight(map, -1))),
      iconButton("taller", say("map.taller"), () => this.edit((map) => changeHeight(map, 1))),
    ];
    const bar = make("div", "bar", this.choice, this.size, ...(project.canWrite ? resize : []));
    this.element = make("div", "panel map", bar, this.canvas.element, this.canvas.status, this.palette);
    const refresh = batched(30, () => this.element.hidden || this.show(this.choice.value));
    project.files.onChange(refresh);
    checker.onChecked(refresh);
    editor.cursorMoved.listen(batched(100, () => this.element.hidden || this.shown()));
    this.choice.addEventListener("change", () => {
      this.show(this.choice.value);
      if (!this.map) return;
      editor.open(this.map.file);
      editor.moveTo(this.map.from);
    });
    this.element.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
      event.preventDefault();
      if (event.key === "z") editor.history?.undo();
      else editor.history?.redo();
    });
  }

  // The map of the table that the cursor is in, if that has one.
  shown(): void {
    const { state } = this.room.editor.view;
    const headers = [...state.sliceDoc(0, state.doc.lineAt(state.selection.main.head).to).matchAll(/^\[(\w+\.\w+)/gm)];
    this.show(headers.at(-1)?.[1], this.choice.value);
  }

  paint(x: number, y: number, sign = this.brush): void {
    this.edit((map) => paint(map, x, y, sign));
  }

  pick(sign: string): void {
    this.brush = sign;
    this.drawPalette();
  }

  strokeEnded(): void {
    this.room.editor.history?.stopCapturing();
  }

  colourOf(sign: string): string | undefined {
    const meaning = this.legend.get(sign);
    if (sign === "@") return "white";
    return meaning && (definitionOf(this.room, meaning.table, meaning.id)?.colour ?? "silver");
  }

  describe(sign: string): string {
    if (sign === "@") return say("map.start");
    const meaning = this.legend.get(sign);
    if (!meaning) return say("map.unknown", { sign });
    const { table, id, spot } = meaning;
    return (
      (spot && (definitionOf(this.room, "spot", spot)?.name ?? spot)) ?? definitionOf(this.room, table, id)?.name ?? id
    );
  }

  private show(...wishes: (string | undefined)[]): void {
    const maps = mapsOf(this.room);
    this.map = wishes.flatMap((wish) => maps.filter((map) => keyOf(map) === wish))[0] ?? maps[0];
    const options = maps.map((map) => [definitionOf(this.room, map.table, map.id)?.name ?? map.id, keyOf(map)]);
    if (this.haveMapsChanged(options))
      this.choice.replaceChildren(...options.map(([name, key]) => new Option(name, key)));
    if (this.map) this.choice.value = keyOf(this.map);
    this.legend = this.map ? legendOf(this.room, this.map) : new Map();
    this.size.textContent = this.map ? `${this.map.width} × ${this.map.rows.length}` : say("map.none");
    this.canvas.show(this.map);
    this.drawPalette();
  }

  // The map is found anew each time, since others may have typed before it.
  private edit(changesTo: (map: DrawnMap, source: string) => Change[]): void {
    const { project, editor } = this.room;
    if (!this.map || !project.canWrite) return;
    const { file } = this.map;
    const isOtherFile = editor.file?.id !== file;
    editor.open(file);
    const source = editor.view.state.doc.toString();
    const map = mapsIn(source).find((one) => keyOf(one) === this.choice.value);
    if (!map) return;
    if (isOtherFile) editor.moveTo(map.from);
    editor.view.dispatch({ changes: changesTo(map, source), selection: { anchor: map.from } });
  }

  private drawPalette(): void {
    const signs = this.map ? [...new Set([...this.legend.keys(), "@"])].filter((sign) => sign !== " ") : [];
    const brushes = signs.map((sign) => ({ sign, name: this.describe(sign), colour: this.colourOf(sign) }));
    if (!this.hasPaletteChanged([brushes, this.brush])) return;
    const buttons = brushes.map(({ sign, name, colour }) => {
      const glyph = make("kbd", "", sign);
      glyph.style.color = `var(--look-${colour})`;
      return withAttributes(
        button("", () => this.pick(sign), glyph, name),
        { "aria-pressed": String(sign === this.brush), "data-key": sign },
      );
    });
    const canAdd = this.map && this.room.project.canWrite;
    refill(this.palette, ...buttons, canAdd && button("plain", () => this.askForBrush(), say("map.add")));
  }

  private askForBrush(): void {
    const tables = this.room.checker.outline?.tables ?? {};
    const kinds = ["monster", "item", "terrain", "spot"];
    const kind = make("select", "", ...kinds.map((table) => new Option(say(`map.kind.${table}`), table)));
    const thing = Object.assign(make("select", ""), { size: 10, required: true });
    const nameOf = ({ id, name }: Definition) => (name && name !== id ? `${name} (${id})` : id);
    const list = () => {
      const own = (one: Definition) => (one.at ? 0 : 1);
      const sorted = (tables[kind.value] ?? []).toSorted(
        (a, b) => own(a) - own(b) || nameOf(a).localeCompare(nameOf(b), language()),
      );
      thing.replaceChildren(...sorted.map((one) => new Option(nameOf(one), one.id)));
    };
    kind.addEventListener("change", list);
    list();
    const submit = () =>
      this.edit((map, source) => {
        const glyph = definitionOf(this.room, kind.value, thing.value)?.glyph ?? "";
        const sign = freeSign(map, [...this.legend.keys(), "@"], glyph + thing.value);
        if (!sign) return [];
        this.brush = sign;
        return [addToLegend(source, map, sign, `${kind.value} = "${thing.value}"`)];
      });
    void ask(
      say("map.add"),
      say("map.use"),
      submit,
      field(say("map.kind.title"), kind),
      field(say("map.thing"), thing),
    );
  }
}
