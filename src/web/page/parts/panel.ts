// Shows the top screen's page as a panel of real elements. If the cells show more than the page tells, the panel is
// there for screen readers only.
import type { Choice, Frame, Game, Input, Page } from "../engine/game.ts";
import { buttonsOf } from "./deck.ts";
import { changeWatcher, element, fill, make, mayTakeFocus } from "./dom.ts";
import { listsOf, paragraphsOf, rowOf, tableOf, textOf } from "./page_view.ts";

const lineHeight = 56;
const guardTime = 300;
const mostTalk = 50;
/** Here nothing is folded away, since a tap cannot be taken back. */
const choosingForGood = ["talents", "offers", "relics", "ways"];

export class Panel {
  readonly box = element("panel", HTMLElement);
  private readonly title = element("panel-title", HTMLElement);
  private readonly body = element("panel-body", HTMLElement);
  private readonly aside = element("detail-shown", HTMLElement);
  private readonly news = element("panel-news", HTMLElement);
  private readonly foot = element("panel-buttons", HTMLElement);
  private readonly hasPlaceChanged = changeWatcher();
  private readonly hasPageChanged = changeWatcher();
  private readonly haveButtonsChanged = changeWatcher();
  private page: Page | undefined;
  private rows: HTMLElement[] = [];
  /** Where each screen beneath the top one was scrolled to. */
  private readonly scrolled: number[] = [];
  private depth = 0;
  private talk: Frame["messages"] = [];

  constructor(
    private readonly game: Game,
    private readonly ask: (start: string) => void,
    private readonly share: (link: string) => void,
  ) {
    this.body.addEventListener("pointerleave", () => this.showDetail(this.page?.choices[this.page.selected]));
  }

  get isShown(): boolean {
    return this.page?.tellsAll ?? false;
  }

  /** Whether Enter there means what it means to the game. */
  isSelected(target: unknown): boolean {
    return this.page !== undefined && target === this.rows[this.page.selected];
  }

  show(frame: Frame): void {
    const { page, screens } = frame;
    const before = this.page;
    const hadFocus = this.box.contains(document.activeElement);
    const isNew = this.hasPlaceChanged([screens, page?.title]);
    if (isNew) this.scrolled[this.depth] = this.body.scrollTop;
    const isReturn = screens.length < this.depth;
    this.depth = screens.length;
    this.page = page;
    this.box.hidden = !page;
    this.box.classList.toggle("unseen", !this.isShown);
    document.documentElement.toggleAttribute("data-panel", this.isShown);
    const isRedrawn = this.hasPageChanged(page && { ...page, selected: 0 });
    if (!page) return;

    if (this.isShown && before?.tellsAll !== true && frame.hash !== undefined) this.guard();
    if (isRedrawn) this.draw(page, screens.at(-1) ?? "");
    const buttons = this.isShown ? frame.buttons : [];
    if (this.haveButtonsChanged(buttons)) fill(this.foot, ...buttonsOf(buttons, this.game));
    if (isNew || isRedrawn || frame.messages.length > 0) this.tell(frame);
    if (isNew && isReturn) this.body.scrollTop = this.scrolled[this.depth] ?? 0;
    else if (isNew || (isRedrawn && page.startsAtEnd))
      this.body.scrollTop = page.startsAtEnd ? this.body.scrollHeight : 0;
    const hasMoved = !isNew && page.selected !== before?.selected;
    if (isNew || isRedrawn || hasMoved) this.select(page, hasMoved || (isNew && !isReturn && page.selected > 0));
    if (hadFocus ? isRedrawn || hasMoved : hasMoved && !(document.activeElement instanceof HTMLInputElement))
      this.focusRow(page.selected);
  }

  // A screen reader follows the focus, and so reads the entry that the keys have come to.
  private focusRow(index: number): void {
    if (mayTakeFocus()) (this.rows[index] ?? this.body).focus({ preventScroll: true });
  }

  /** Text without choices is scrolled here, since the game cannot know how much of it fits. */
  scrollBy(input: Input): boolean {
    if (input.type !== "special" || !this.isShown || this.body.scrollHeight <= this.body.clientHeight) return false;
    const { clientHeight, scrollHeight } = this.body;
    const pages = { page_up: -0.9 * clientHeight, page_down: 0.9 * clientHeight };
    const lines = { up: -lineHeight, down: lineHeight, home: -scrollHeight, end: scrollHeight };
    const distances: Record<string, number> = this.rows.length > 0 ? pages : { ...pages, ...lines };
    const distance = distances[input.key];
    if (distance !== undefined) this.body.scrollTop += distance;
    return distance !== undefined && this.rows.length === 0;
  }

  // The panel covers the log. A lobby keeps its messages, since they are a conversation.
  private tell({ screens, messages }: Frame): void {
    const isLobby = screens.includes("lobby");
    this.talk = isLobby ? [...this.talk, ...messages].slice(-mostTalk) : [];
    fill(this.news, ...paragraphsOf(isLobby ? this.talk : messages));
    if (isLobby) this.news.scrollTop = this.news.scrollHeight;
  }

  // A tap that was meant for the map or a button must not choose in a panel that has just come up beneath it.
  private guard(): void {
    this.box.classList.add("arriving");
    setTimeout(() => this.box.classList.remove("arriving"), guardTime);
  }

  private draw(page: Page, screen: string): void {
    this.title.textContent = page.title;
    this.title.hidden = !page.title;
    this.rows = page.choices.map((choice) => {
      const row = rowOf(choice, () => this.take(choice));
      for (const type of ["pointermove", "focus"]) row.addEventListener(type, () => this.showDetail(choice));
      return row;
    });
    fill(
      this.body,
      textOf(page, this.game.say, this.share),
      tableOf(page),
      ...listsOf(page.choices, this.rows, !choosingForGood.includes(screen), this.game.say),
    );
    // They lie unseen on top of each other, so that the card keeps its size as the selection moves.
    const details = page.choices.map(({ detail }) => detail).sort((one, other) => other.length - one.length);
    fill(element("detail-room", HTMLElement), ...details.slice(0, 8).map((detail) => make("p", "", detail)));
    const longestDetail = details[0]?.length ?? 0;
    this.box.dataset.details = longestDetail === 0 ? "none" : longestDetail < 130 ? "short" : "long";
    this.box.classList.toggle("wide", page.table.length > 8 || page.text.length > 8);
  }

  private select(page: Page, reveal: boolean): void {
    for (const [index, row] of this.rows.entries()) row.classList.toggle("selected", index === page.selected);
    this.showDetail(page.choices[page.selected]);
    if (reveal && this.isShown) this.rows[page.selected]?.scrollIntoView({ block: "nearest" });
  }

  private showDetail(choice: Choice | undefined): void {
    const detail = choice?.detail ?? "";
    if (detail !== this.aside.textContent) this.aside.textContent = detail;
  }

  private take({ line, opensPrompt, enabled }: Choice): void {
    if (opensPrompt && enabled) this.ask(line && `${line.trimEnd()} `);
    else this.game.feed({ type: "line", text: line });
  }
}
