// The canvas: it follows its box's size in device pixels, and shows the newest frame at the next animation frame.
import type { Frame, Point } from "../engine/game.ts";
import { element } from "../parts/dom.ts";
import { paintGlow, wellOf } from "./glow.ts";
import { cellAt, type Grid, gridFor } from "./grid.ts";
import { cellFonts } from "./letters.ts";
import { Painter } from "./painter.ts";

function contextOf(id: string): CanvasRenderingContext2D {
  const context = element(id, HTMLCanvasElement).getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

export class Stage {
  readonly box = element("stage", HTMLElement);
  grid: Grid;
  onResize: (grid: Grid) => void = () => {};

  private readonly context = contextOf("cells");
  private readonly glow = contextOf("glow");
  private readonly painter = new Painter(this.context);
  private frame: Frame | undefined;
  private isRequested = false;
  private exactSize: ResizeObserverSize | undefined;

  constructor(
    private readonly touch: boolean,
    private zoom: number,
  ) {
    this.grid = this.measure();
    const observer = new ResizeObserver(([entry]) => {
      this.exactSize = entry?.devicePixelContentBoxSize?.[0];
      this.fit();
    });
    const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.box, { box: isExact ? "device-pixel-content-box" : "content-box" });
    this.watchRatio();
    this.context.canvas.addEventListener("contextrestored", () => this.repaint());
  }

  show(frame: Frame): void {
    this.frame = frame;
    if (this.isRequested) return;
    this.isRequested = true;
    requestAnimationFrame(() => {
      this.isRequested = false;
      this.paint();
    });
  }

  /** A canvas does not wait for fonts, so it is painted again once they have come. */
  loadFonts(): void {
    const oneOfEachFile = "@ĉЯ≈";
    const loads = [400, 700].map((weight) => document.fonts.load(`${weight} 16px ${cellFonts}`, oneOfEachFile));
    void Promise.allSettled(loads).then(() => this.repaint());
  }

  /** False if the cells can become no larger or smaller. */
  setZoom(zoom: number): boolean {
    const [before, { cellWidth }] = [this.zoom, this.grid];
    this.zoom = zoom;
    if (this.measure().cellWidth === cellWidth) this.zoom = before;
    else this.fit();
    return this.zoom === zoom;
  }

  cellUnder({ clientX, clientY }: MouseEvent): Point | undefined {
    const { left, top, width } = this.box.getBoundingClientRect();
    const scale = this.grid.width / width;
    return cellAt(this.grid, { x: (clientX - left) * scale, y: (clientY - top) * scale });
  }

  private measure(): Grid {
    const { width, height } = this.box.getBoundingClientRect();
    const ratio = devicePixelRatio;
    // Only the browser knows how it rounded. But an emulated screen reports the real one's pixels.
    const pixels = (length: number, exact = -2) =>
      Math.abs(exact - length * ratio) <= 1 ? exact : Math.round(length * ratio);
    return gridFor({
      width: pixels(width, this.exactSize?.inlineSize),
      height: pixels(height, this.exactSize?.blockSize),
      ratio,
      touch: this.touch,
      zoom: this.zoom,
    });
  }

  private fit(): void {
    const before = this.grid;
    this.grid = this.measure();
    const { width, height, columns, rows, cellWidth } = this.grid;
    Object.assign(this.context.canvas, { width, height });
    this.box.dataset.cellWidth = String(cellWidth);
    if (columns !== before.columns || rows !== before.rows) this.onResize(this.grid);
    this.repaint();
  }

  // A window that moves to another screen may keep its size in CSS pixels.
  private watchRatio(): void {
    const changed = () => {
      this.fit();
      this.watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  private repaint(): void {
    this.painter.forget();
    this.paint();
  }

  private paint(): void {
    if (!this.frame) return;
    this.painter.paint(this.frame, this.grid);
    paintGlow(this.glow, this.frame);
    const { clip, top } = wellOf(this.frame, this.grid);
    this.glow.canvas.style.clipPath = clip;
    element("picture", HTMLElement).style.marginTop = `${top / devicePixelRatio}px`;
  }
}
