// The page's own buttons: sound, size, full screen, files and typing.
import type { Stage } from "../canvas/stage.ts";
import type { Frame, Game } from "../engine/game.ts";
import { element } from "./dom.ts";
import { recall, remember } from "./memory.ts";

export interface ToolActions {
  pickFile(): void;
  typeCommand(): void;
  showKeyboard(): void;
}

export function savedZoom(): number {
  const zoom = Number(recall("zoom"));
  return Number.isInteger(zoom) && Math.abs(zoom) < 20 ? zoom : 0;
}

const tool = (name: string) => element(`tool-${name}`, HTMLButtonElement);

function toggleFullScreen(): void {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

export class Tools {
  private hasSound = false;
  private zoom = savedZoom();

  constructor(
    game: Game,
    private readonly stage: Stage,
    actions: ToolActions,
  ) {
    const on = (name: string, action: () => void) => tool(name).addEventListener("click", action);
    const closing = (action: () => void) => () => {
      this.unfold(false);
      action();
    };
    on("all", () => this.unfold(tool("all").getAttribute("aria-expanded") !== "true"));
    on("sound", () => game.setSound(!this.hasSound));
    on("smaller", () => this.zoomBy(-1));
    on("larger", () => this.zoomBy(1));
    on("command", closing(actions.typeCommand));
    on("keyboard", closing(actions.showKeyboard));
    on("open", closing(actions.pickFile));
    on("full-screen", closing(toggleFullScreen));
    on(
      "download",
      closing(() => game.offerRunFile()),
    );
    element("tools-backdrop", HTMLElement).addEventListener("click", () => this.unfold(false));
    element("bar", HTMLElement).addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !(event.target instanceof Element) || event.target.closest("form")) return;
      event.stopPropagation();
      this.unfold(false);
      stage.box.focus();
    });
    tool("full-screen").hidden = !document.fullscreenEnabled;
    document.addEventListener("fullscreenchange", () =>
      tool("full-screen").setAttribute("aria-pressed", String(document.fullscreenElement !== null)),
    );
  }

  show({ settings, hasRun }: Frame): void {
    if (settings.sound !== this.hasSound) tool("sound").setAttribute("aria-pressed", String(settings.sound));
    this.hasSound = settings.sound;
    if (tool("download").disabled === hasRun) tool("download").disabled = !hasRun;
  }

  private unfold(isOpen: boolean): void {
    tool("all").setAttribute("aria-expanded", String(isOpen));
  }

  private zoomBy(step: number): void {
    // Small cells may need two steps to change by a whole pixel.
    const zoom = [step, 2 * step].map((by) => this.zoom + by).find((wanted) => this.stage.setZoom(wanted));
    if (zoom === undefined) return;
    this.zoom = zoom;
    remember("zoom", String(zoom));
  }
}
