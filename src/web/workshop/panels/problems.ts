// What the checker has found, below the editor.
import { button, changeWatcher, make } from "../../page/parts/dom.ts";
import type { Editor } from "../editor/editor.ts";
import type { Room } from "../room/parts.ts";
import type { Problem } from "../tools/answers.ts";
import { labelled, refill, withAttributes } from "../widgets.ts";
import { say } from "../words.ts";

const mostListed = 100;

export function problemRow(editor: Editor, problem: Problem): HTMLElement {
  const { file, line, cause } = problem;
  const place = make("span", "where", line > 0 ? `${file}:${line}` : file);
  return make(
    "li",
    "",
    button("plain", () => editor.goTo(problem), place, withAttributes(make("span", "", cause), { lang: "en" })),
  );
}

export function problemList({ checker, editor }: Room): HTMLElement {
  const summary = withAttributes(make("p", "summary", say("problems.checking")), { role: "status" });
  const list = make("ul", "problem-rows");
  const element = labelled(make("section", "problems", summary, list), say("problems.title"));
  const hasChanged = changeWatcher();
  checker.onChecked(() => {
    const { problems = [], canPlay } = checker;
    if (!hasChanged([problems, canPlay])) return;
    const n = problems.length;
    element.dataset.state = n === 0 ? "none" : canPlay ? "playable" : "broken";
    summary.textContent = say(`problems.${element.dataset.state}`, { n });
    refill(list, ...problems.slice(0, mostListed).map((one) => problemRow(editor, one)));
  });
  return element;
}
