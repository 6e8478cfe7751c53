// The places as a graph of the ways between them.
import dagre from "@dagrejs/dagre";
import { button, changeWatcher, make } from "../../page/parts/dom.ts";
import { askForPlace } from "../dialogs/new_place.ts";
import type { Panel, Room } from "../room/parts.ts";
import type { Definition } from "../tools/answers.ts";
import { refill, withAttributes } from "../widgets.ts";
import { say } from "../words.ts";

const box = { width: 150, height: 46 };
const mostPlaces = 150;

function drawing(tag: string, attributes: Record<string, string>, ...children: Element[]): Element {
  const made = withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  made.append(...children);
  return made;
}

function curveThrough(points: { x: number; y: number }[]): string {
  const rest = points.slice(1).map(({ x, y }, i) => {
    const next = points[i + 2];
    if (!next) return `L${x} ${y}`;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return `M${points[0]?.x} ${points[0]?.y}${rest.join("")}`;
}

export class PlacesPanel implements Panel {
  private readonly sheet = make("div", "sheet");
  readonly element: HTMLElement;
  private readonly hasChanged = changeWatcher();

  constructor(private readonly room: Room) {
    const add = room.project.canWrite && button("plain", () => askForPlace(room), say("places.add"));
    this.element = make(
      "div",
      "panel places",
      make("div", "bar", make("span", "hint", say("places.hint")), add),
      this.sheet,
    );
    room.checker.onChecked(() => this.element.hidden || this.shown());
  }

  shown(): void {
    const { start = "" } = this.room.checker.outline ?? {};
    // In the order in which a hero can come to them, so that the graph runs downwards from the start.
    const ids = new Set([start]);
    for (const id of ids) for (const way of this.place(id)?.ways ?? []) ids.add(way);
    const reached = new Set(ids);
    for (const { id, at } of this.room.checker.outline?.tables.place ?? []) if (at) ids.add(id);
    const places = [...ids].slice(0, mostPlaces).flatMap((id) => this.place(id) ?? []);
    if (!this.hasChanged(places.map(({ id, name, ways }) => [id, name, ways]))) return;

    const graph = new dagre.graphlib.Graph().setGraph({ ranksep: 44, nodesep: 20, marginx: 12, marginy: 12 });
    for (const { id } of places) graph.setNode(id, { ...box });
    for (const { id, ways = [] } of places)
      for (const to of ways.filter((way) => way !== id && graph.hasNode(way))) {
        if (graph.hasEdge(to, id)) graph.edge(to, id).isBothWays = true;
        else graph.setEdge(id, to, {});
      }
    dagre.layout(graph);
    const tip = {
      id: "tip",
      viewBox: "0 0 8 8",
      refX: "8",
      refY: "4",
      markerWidth: "6",
      markerHeight: "6",
      orient: "auto-start-reverse",
    };
    const arrows = graph.edges().map((edge) => {
      const { points, isBothWays } = graph.edge(edge);
      return drawing("path", {
        d: curveThrough(points),
        "marker-end": "url(#tip)",
        "marker-start": isBothWays ? "url(#tip)" : "none",
      });
    });
    const buttons = places.map((place) => {
      const { x, y } = graph.node(place.id);
      const made = this.placeButton(place, place.id === start ? "start" : reached.has(place.id) ? "" : "unreached");
      Object.assign(made.style, {
        left: `${x - box.width / 2}px`,
        top: `${y - box.height / 2}px`,
        width: `${box.width}px`,
        height: `${box.height}px`,
      });
      return made;
    });
    const { width = 0, height = 0 } = places.length > 0 ? graph.graph() : {};
    const lines = drawing(
      "svg",
      { width: String(width), height: String(height), "aria-hidden": "true" },
      drawing("marker", tip, drawing("path", { d: "M0 0L8 4L0 8z" })),
      ...arrows,
    );
    refill(this.sheet, make("div", "graph", lines, ...buttons));
  }

  private place(id: string): Definition | undefined {
    return this.room.checker.outline?.tables.place?.find((one) => one.id === id);
  }

  private placeButton({ id, name = id, ways = [] }: Definition, className: string): HTMLElement {
    const open = () => {
      const at = this.place(id)?.at;
      if (at) this.room.editor.goTo(at);
    };
    const names = ways.map((way) => this.place(way)?.name ?? way).join(", ");
    const title = say("places.leads", { name, n: ways.length, names });
    return withAttributes(button(className, open, name), { title, "aria-label": title, "data-key": id });
  }
}
