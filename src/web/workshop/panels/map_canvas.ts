// Draws a map as cells, and tells which of them the mouse or the keyboard paints.
import { make } from "../../page/parts/dom.ts";
import { labelled, withAttributes } from "../widgets.ts";
import { say } from "../words.ts";
import { type DrawnMap, wall } from "./map_text.ts";

export interface Brushwork {
  /** With the chosen sign, unless one is typed. */
  paint(x: number, y: number, sign?: string): void;
  pick(sign: string): void;
  strokeEnded(): void;
  /** The name of the sign's colour in the game. Undefined for a sign that no legend has. */
  colourOf(sign: string): string | undefined;
  describe(sign: string): string;
}

const [smallestCell, largestCell] = [11, 34];
const steps: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class MapCanvas {
  private readonly canvas = withAttributes(labelled(make("canvas", ""), say("map.keys")), {
    tabindex: "0",
    role: "application",
  });
  readonly element = make("div", "sheet", this.canvas);
  readonly status = withAttributes(make("p", "hint"), { role: "status" });
  private map: DrawnMap | undefined;
  private cell = largestCell;
  private x = 1;
  private y = 1;

  constructor(private readonly work: Brushwork) {
    const { canvas } = this;
    new ResizeObserver(() => this.draw()).observe(this.element);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => {
      this.point(event, false);
      if (event.button === 2) return work.pick(this.signHere());
      canvas.setPointerCapture(event.pointerId);
      work.paint(this.x, this.y);
    });
    canvas.addEventListener("pointermove", (event) => this.point(event, canvas.hasPointerCapture(event.pointerId)));
    canvas.addEventListener("lostpointercapture", () => work.strokeEnded());
    canvas.addEventListener("keydown", (event) => this.press(event));
  }

  show(map: DrawnMap | undefined): void {
    this.map = map;
    this.moveTo(this.x, this.y);
  }

  private signHere = () => this.map?.rows[this.y]?.text[this.x] ?? wall;

  // A quick stroke skips cells between two events.
  private point({ offsetX, offsetY }: PointerEvent, paints: boolean): void {
    const [x, y] = [Math.floor(offsetX / this.cell), Math.floor(offsetY / this.cell)];
    if (x === this.x && y === this.y) return;
    const [fromX, fromY] = [this.x, this.y];
    this.moveTo(x, y);
    const [across, down] = [this.x - fromX, this.y - fromY];
    const length = paints ? Math.max(Math.abs(across), Math.abs(down)) : 0;
    for (let i = 1; i <= length; ++i)
      this.work.paint(fromX + Math.round((across * i) / length), fromY + Math.round((down * i) / length));
  }

  private press(event: KeyboardEvent): void {
    const { key } = event;
    const step = steps[key];
    if ((event.ctrlKey && !event.altKey) || event.metaKey) return;
    if (step) this.moveTo(this.x + step[0], this.y + step[1]);
    else if (key === "Enter" || /^[ -~]$/.test(key))
      this.work.paint(this.x, this.y, /^[!-~]$/.test(key) ? key : undefined);
    else return;
    event.preventDefault();
  }

  private moveTo(x: number, y: number): void {
    const { width = 1, rows = [] } = this.map ?? {};
    this.x = Math.max(0, Math.min(x, width - 1));
    this.y = Math.max(0, Math.min(y, rows.length - 1));
    const text = this.map ? `${this.x}, ${this.y}: ${this.work.describe(this.signHere())}` : "";
    if (text !== this.status.textContent) this.status.textContent = text;
    this.draw();
  }

  private draw(): void {
    const { canvas, map, element } = this;
    const context = canvas.getContext("2d");
    canvas.hidden = !map;
    if (!map || !context) return;
    const fitting = Math.min((element.offsetWidth - 24) / map.width, (element.offsetHeight - 24) / map.rows.length);
    this.cell = Math.max(smallestCell, Math.min(largestCell, Math.floor(fitting)));
    const cell = Math.round(this.cell * devicePixelRatio);
    Object.assign(canvas, { width: map.width * cell, height: map.rows.length * cell });
    Object.assign(canvas.style, { width: `${map.width * this.cell}px`, height: `${map.rows.length * this.cell}px` });
    const style = getComputedStyle(canvas);
    const colours = new Map<string, string>();
    Object.assign(context, {
      font: `${cell * 0.72}px ${style.getPropertyValue("--cells")}`,
      textAlign: "center",
      textBaseline: "middle",
    });
    for (const [y, { text }] of map.rows.entries())
      for (const [x, sign] of text.split("").entries()) {
        if (!colours.has(sign))
          colours.set(sign, style.getPropertyValue(`--look-${this.work.colourOf(sign) ?? "red"}`));
        context.fillStyle = colours.get(sign) ?? "";
        context.globalAlpha = sign === wall || sign === " " ? 0.45 : sign === "." ? 0.07 : 0.18;
        context.fillRect(x * cell, y * cell, cell - 1, cell - 1);
        context.globalAlpha = 1;
        if (sign !== wall) context.fillText(sign, (x + 0.5) * cell, (y + 0.52) * cell);
      }
    Object.assign(context, { strokeStyle: style.getPropertyValue("--key"), lineWidth: 2 });
    context.strokeRect(this.x * cell + 1, this.y * cell + 1, cell - 3, cell - 3);
  }
}
