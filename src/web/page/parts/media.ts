// A pack's own pictures, sounds and music.
import type { Frame, Game, Picture } from "../engine/game.ts";
import { fetchPublished } from "../host.ts";
import { element } from "./dom.ts";

const mostSoundsAtOnce = 4;

export class Media {
  private readonly card = element("picture", HTMLElement);
  private readonly portrait = element("portrait", HTMLImageElement);
  private readonly music = Object.assign(new Audio(), { loop: true, volume: 0.4 });
  /** By name. Empty for an asset that no pack here has. */
  private readonly urls = new Map<string, string>();
  private readonly asked = new Set<string>();
  private frame: Frame | undefined;
  private tune: string | undefined;

  constructor(
    private readonly game: Game,
    private readonly server: string | undefined,
  ) {
    this.card.addEventListener("click", () => {
      this.card.setAttribute("aria-pressed", String(this.card.getAttribute("aria-pressed") !== "true"));
    });
    addEventListener("arkanum-packs", () => this.forget());
  }

  show(frame: Frame): void {
    const hasOtherContent = frame.content !== this.frame?.content;
    this.frame = frame;
    if (hasOtherContent) {
      this.tune = undefined;
      this.forget();
    }
    for (const { name, music } of frame.cues ?? []) if (music) this.tune = name;
    const sounds = (frame.cues ?? []).flatMap(({ name, music }) => (name && !music ? [name] : []));
    for (const name of frame.settings.sound ? [...new Set(sounds)].slice(0, mostSoundsAtOnce) : []) {
      const url = this.urlOf(name);
      if (url) new Audio(url).play().catch(() => {});
    }
    this.draw();
  }

  private forget(): void {
    for (const url of this.urls.values()) URL.revokeObjectURL(url);
    this.urls.clear();
    this.draw();
  }

  private draw(): void {
    if (!this.frame) return;
    const { picture, portrait, settings, screens } = this.frame;
    this.put(this.card.firstElementChild as HTMLImageElement, this.card, picture);
    this.put(this.portrait, this.portrait, screens.at(-1) === "dialogue" ? portrait : undefined);
    const url = this.tune && settings.sound ? this.urlOf(this.tune) : "";
    if (url && this.music.src !== url) this.music.src = url;
    // A browser refuses until the player has touched the page, so each frame tries again.
    if (url && this.music.paused) this.music.play().catch(() => {});
    if (!url && !this.music.paused) this.music.pause();
  }

  private put(image: HTMLImageElement, box: HTMLElement, picture: Picture | undefined): void {
    const url = picture ? this.urlOf(picture.name) : "";
    if (box.hidden !== !url) box.hidden = !url;
    if (!picture || !url) return;
    if (image.src !== url) image.src = url;
    if (image.alt !== picture.caption) image.alt = image.title = picture.caption;
  }

  private urlOf(name: string): string {
    let url = this.urls.get(name);
    if (url === undefined) {
      const blob = this.game.asset(name);
      url = blob ? URL.createObjectURL(blob) : "";
      this.urls.set(name, url);
      if (!blob) void this.fetchPack();
    }
    return url;
  }

  // A room hands its guests no assets, but the server's gallery may have the pack.
  private async fetchPack(): Promise<void> {
    const content = this.frame?.content;
    if (!this.server || !content || this.asked.has(content) || parent !== window) return;
    this.asked.add(content);
    const zip = await fetchPublished(this.server, content).catch(() => undefined);
    if (!zip) return;
    this.game.addPack(content, zip);
    this.forget();
  }
}
