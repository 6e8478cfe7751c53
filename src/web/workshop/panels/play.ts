// The game beside the editor. It takes each sound state of the project, and returns to where the player was.
import type { Failure } from "../../page/engine/game.ts";
import type { FromGame, ToGame } from "../../page/in_workshop.ts";
import { button, changeWatcher, make } from "../../page/parts/dom.ts";
import type { Panel, Room } from "../room/parts.ts";
import { batched } from "../signal.ts";
import { encodeText } from "../sync/api.ts";
import type { ChatLine } from "../sync/connection.ts";
import { action, Mistake, notice, refill } from "../widgets.ts";
import { language, say } from "../words.ts";
import { problemRow } from "./problems.ts";

const pauseAfterCheck = 250;
const mostFailures = 5;

export class PlayPanel implements Panel {
  private readonly frame = Object.assign(make("iframe", ""), {
    title: say("play.title"),
    allow: "autoplay; fullscreen",
  });
  private readonly status = make("span", "hint");
  private readonly failures = make("ul", "problem-rows failures");
  readonly element: HTMLElement;
  private readonly ready: Promise<void>;
  private readonly hasChanged = changeWatcher();
  private mode: "idle" | "alone" | "together" = "idle";
  private seed = 0;
  /** The server tells its opener of a co-op room too. */
  private isOpeningRoom = false;

  constructor(
    private readonly room: Room,
    private readonly bringIntoView: () => void,
  ) {
    const { project, checker } = room;
    const cover = make(
      "div",
      "cover",
      button("main", () => this.start(), say("play.now")),
      make("p", "hint", say("play.hint")),
    );
    const bar = make(
      "div",
      "bar",
      this.status,
      button("plain", () => this.start(true), say("play.again")),
      project.canWrite && action("plain", () => this.openRoom(), say("play.together")),
    );
    this.element = make("div", "panel play", bar, make("div", "stage", this.frame, cover), this.failures);
    this.enter("idle");
    this.ready = new Promise((isReady) => {
      addEventListener("message", ({ data, source }: MessageEvent<FromGame>) => {
        if (source !== this.frame.contentWindow) return;
        if (data.type === "ready") isReady();
        else this.showFailures(data.failures);
      });
    });
    const update = batched(pauseAfterCheck, () => void this.update());
    checker.onChecked(() => {
      // Only now, so that the text and its problems come first.
      this.frame.src ||= `../#workshop=${language()}`;
      update();
    });
    project.news.listen((news) => news.type === "chat" && this.offerRoom(news));
  }

  shown(): void {
    void this.update();
  }

  async start(isAnew = false): Promise<void> {
    this.bringIntoView();
    const { checker } = this.room;
    await checker.settled();
    if (!checker.playable) return void notice(say("play.broken"), "warning");
    if (isAnew || this.mode === "idle") {
      this.seed = crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
      this.hasChanged(checker.playable);
      await this.send({ type: "play", zip: await this.zip(), seed: this.seed });
      this.enter("alone");
    }
    this.frame.focus();
  }

  async join(invite: string): Promise<void> {
    this.bringIntoView();
    await this.send({ type: "join", zip: await this.zip(), invite, name: this.room.project.name });
    this.enter("together");
    this.frame.focus();
  }

  private async zip(): Promise<Uint8Array> {
    const { checker, project } = this.room;
    return (await project.store.zip(checker.playable ?? project.files.plain(), 0)).bytes;
  }

  private async send(message: ToGame): Promise<void> {
    await this.ready;
    this.failures.replaceChildren();
    this.frame.contentWindow?.postMessage(message, location.origin);
  }

  private enter(mode: typeof this.mode): void {
    this.mode = mode;
    this.element.dataset.mode = mode;
    this.frame.inert = mode === "idle";
    this.showStatus();
  }

  private showStatus(): void {
    const key = this.mode === "together" ? "play.frozen" : this.room.checker.canPlay ? "play.live" : "play.behind";
    this.status.textContent = this.mode === "idle" ? "" : say(key);
  }

  private async update(): Promise<void> {
    this.showStatus();
    if (this.mode !== "alone" || this.element.hidden || !this.hasChanged(this.room.checker.playable)) return;
    await this.send({ type: "reload", zip: await this.zip(), seed: this.seed });
  }

  // The game names a script by its pack and its path.
  private showFailures(failures: Failure[]): void {
    const { editor } = this.room;
    const rows = failures.map(({ file, line, cause }) =>
      problemRow(editor, { file: file.replace(/^[^/]*\//, ""), line, column: 0, cause }),
    );
    refill(this.failures, ...rows.slice(0, mostFailures));
  }

  private async openRoom(): Promise<void> {
    const { checker, project } = this.room;
    await checker.settled();
    if (!checker.canPlay) throw new Mistake(say("play.broken"));
    this.isOpeningRoom = true;
    try {
      const path = project.store.path(`trials?author=${encodeText(project.name)}`);
      const { invite = "" } = await project.store.api.json<ChatLine>("POST", path, await this.zip());
      await this.join(invite);
    } finally {
      this.isOpeningRoom = false;
    }
  }

  private offerRoom({ invite, name }: ChatLine): void {
    if (!invite || (this.isOpeningRoom && name === this.room.project.name)) return;
    const join = action("main", () => this.join(invite).then(() => card.remove()), say("play.join"));
    const card = notice(say("play.opened", { name }), "note", join);
  }
}
