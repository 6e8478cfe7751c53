// Joins a running game to all that is seen, heard and touched.
import type { Stage } from "./canvas/stage.ts";
import type { Frame, Game } from "./engine/game.ts";
import { listenToFiles } from "./input/files.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { listenToPointer } from "./input/pointer.ts";
import { CommandField } from "./parts/command_field.ts";
import { Deck } from "./parts/deck.ts";
import { changeWatcher, element, mayTakeFocus } from "./parts/dom.ts";
import { Media } from "./parts/media.ts";
import { narrate } from "./parts/narrator.ts";
import { Notices } from "./parts/notices.ts";
import { Panel } from "./parts/panel.ts";
import { share } from "./parts/sharing.ts";
import { Speaker } from "./parts/sound.ts";
import { StorageNotices } from "./parts/storage_notices.ts";
import { useTheme } from "./parts/theme.ts";
import { Tools } from "./parts/tools.ts";
import { type Say, useGameWords } from "./parts/words.ts";

export class Display {
  readonly pickFile: () => void;
  readonly storage: StorageNotices;

  private readonly say: Say = (key, values) => this.game.say(key, values);
  private readonly notices = new Notices(this.say);
  private readonly speaker = new Speaker();
  private readonly field: CommandField;
  private readonly panel: Panel;
  private readonly deck: Deck;
  private readonly tools: Tools;
  private readonly media: Media;
  private readonly hasLanguageChanged = changeWatcher();
  private readonly hasThemeChanged = changeWatcher();
  private readonly hasLookChanged = changeWatcher();
  private hasSound = false;
  private name = document.title;

  constructor(
    private readonly game: Game,
    private readonly stage: Stage,
    private readonly useLanguage: (language: string) => void,
    server: string | undefined,
  ) {
    const softKeys = element("soft-keys", HTMLInputElement);
    this.field = new CommandField(game, () => stage.box.focus());
    this.panel = new Panel(
      game,
      (start) => this.field.open(start, "page"),
      (link) => this.share(link),
    );
    this.deck = new Deck(game);
    this.media = new Media(game, server);
    this.pickFile = listenToFiles(game, this.notices);
    this.storage = new StorageNotices(game, this.notices);
    this.tools = new Tools(game, stage, {
      pickFile: this.pickFile,
      typeCommand: () => this.field.open("", "page"),
      showKeyboard: () => softKeys.focus(),
    });
    listenToKeyboard(game, this.panel, softKeys);
    listenToPointer(stage, game);
    stage.onResize = ({ columns, rows }) => game.feed({ type: "resize", columns, rows });

    // A button that is pressed with the mouse does not take the focus, or Enter and Space would press it again.
    addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
    addEventListener("touchend", () => this.hasSound && this.speaker.unlock());
    addEventListener("focus", () => this.showTitle(false));
  }

  show(frame: Frame): void {
    const root = document.documentElement;
    const screen = frame.screens.at(-1) ?? "";
    const isFirst = root.dataset.state === "loading";
    if (isFirst) root.dataset.state = "playing";
    this.hasSound = frame.settings.sound;
    if (this.hasLanguageChanged(frame.language)) {
      this.useLanguage(frame.language);
      useGameWords(this.say);
      this.name = document.title;
    }
    if (this.hasThemeChanged(frame.colours)) useTheme(frame.colours);
    if (this.hasLookChanged([frame.screens, frame.hash === undefined, frame.settings.animation])) {
      root.dataset.screen = screen;
      root.dataset.scene = frame.hash === undefined ? "menus" : "game";
      root.toggleAttribute("data-still", !frame.settings.animation);
    }
    const hadFocus = isFirst || document.activeElement !== document.body;
    // Before there is a game, a panel hides the canvas.
    if (frame.hash !== undefined || !frame.page?.tellsAll) this.stage.show(frame);
    this.panel.show(frame);
    this.deck.show(frame);
    this.tools.show(frame);
    this.media.show(frame);
    if (frame.hasRun) this.storage.noteScreen(screen);
    narrate(frame.narration);
    this.speaker.play(frame.sounds);
    if (frame.rings && !document.hasFocus()) this.ring();
    if (frame.prompt !== undefined) this.field.open(frame.prompt, "game");
    else if (hadFocus && this.isFocusLost() && mayTakeFocus()) this.stage.box.focus();
    // For tests, and for a player's own scripts.
    dispatchEvent(new CustomEvent("arkanum-frame", { detail: frame }));
  }

  share(link: string): void {
    void share(link, this.notices, this.say);
  }

  private isFocusLost(): boolean {
    const { activeElement, body } = document;
    return activeElement === body || (this.panel.box.hidden === true && this.panel.box.contains(activeElement));
  }

  private ring(): void {
    this.showTitle(true);
    if (this.hasSound) this.speaker.play(["ring"]);
  }

  private showTitle(isWaitedFor: boolean): void {
    document.title = isWaitedFor ? `${this.say("page.your_turn")} · ${this.name}` : this.name;
  }
}
