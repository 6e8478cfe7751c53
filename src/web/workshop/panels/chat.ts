// Who is here, and what has been said.
import { make } from "../../page/parts/dom.ts";
import { personButton } from "../room/header.ts";
import type { Panel, Room } from "../room/parts.ts";
import type { ChatLine, ChatPage, News } from "../sync/connection.ts";
import { action, iconButton, input, labelled, notice, refill, withAttributes } from "../widgets.ts";
import { say, timeText } from "../words.ts";
import type { PlayPanel } from "./play.ts";

export class ChatPanel implements Panel {
  private readonly present = labelled(make("ul", "present"), say("people.title"));
  private readonly lines = withAttributes(labelled(make("div", "entries"), say("chat.title")), {
    role: "log",
    tabindex: "0",
  });
  private readonly field = labelled(input({ maxLength: 250, placeholder: say("chat.write") }), say("chat.write"));
  readonly element = make(
    "div",
    "panel chat",
    this.present,
    this.lines,
    make(
      "div",
      "row",
      this.field,
      iconButton("send", say("chat.send"), () => this.send()),
    ),
  );

  constructor(
    private readonly room: Room,
    private readonly play: PlayPanel,
    private readonly onLine: () => void,
  ) {
    const { project, people } = room;
    this.field.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && this.send());
    project.news.listen((news) => this.hear(news));
    people.changed.listen(() => {
      const rows = [...people.present.values()].map((one) => {
        const isOwn = one.id === people.own;
        return make(
          "li",
          "",
          isOwn ? make("b", "", one.name) : personButton(people, one),
          make("small", "", say(isOwn ? "people.you" : `role.${one.role}`)),
        );
      });
      refill(this.present, ...rows);
    });
  }

  shown(): void {
    this.lines.scrollTop = this.lines.scrollHeight;
  }

  private send(): void {
    const text = this.field.value.trim();
    if (!text) return;
    if (this.room.project.tell("chat", text)) this.field.value = "";
    else notice(say("error.offline"), "warning");
  }

  private hear(news: News): void {
    const { lines } = this;
    const wasAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 60;
    if (news.type === "welcome") lines.replaceChildren(...this.page(news.chat));
    else if (news.type === "chat") {
      lines.append(this.line(news));
      this.onLine();
    } else if (news.type === "unsaid") {
      this.field.value ||= news.text;
      notice(say("chat.unsaid"));
    } else return;
    if (wasAtEnd || news.type === "welcome") this.shown();
  }

  private page({ lines, before }: ChatPage): HTMLElement[] {
    const { store } = this.room.project;
    const load = async () =>
      earlier.replaceWith(...this.page(await store.api.json("GET", store.path(`chat?before=${before}`))));
    const earlier = action("plain", load, say("earlier"));
    return [...(before ? [earlier] : []), ...lines.map((line) => this.line(line))];
  }

  private line({ time, name, role, text, invite, watch }: ChatLine): HTMLElement {
    const said = make("p", "", invite ? say("play.opened", { name }) : text);
    const ways =
      invite &&
      watch &&
      make(
        "div",
        "buttons",
        action("", () => this.play.join(invite), say("play.join")),
        action("", () => this.play.join(watch), say("play.watch")),
      );
    return make(
      "div",
      "line",
      make("b", "", name),
      make("small", "", `${say(`role.${role}`)} · ${timeText(time)}`),
      said,
      ways,
    );
  }
}
