// Completion of keys, ids, messages and functions, from the game's own schema and the project's definitions.
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from "@codemirror/autocomplete";
import type { EditorView } from "@codemirror/view";
import { assetName, assetTypes, endingOf, type Files } from "../sync/files.ts";
import type { Field, Schema } from "../tools/answers.ts";
import type { Checker } from "../tools/checker.ts";
import { keywords, kindOf } from "./languages.ts";
import { manual } from "./manual.ts";
import { type Step, type Token, tokenAt } from "./toml_context.ts";

type Fields = Record<string, Field>;

/** What a path leads to: the field of its last key, and the keys that may stand in that. */
function follow(schema: Schema, [table, id, ...steps]: Step[]): { field?: Field | undefined; fields: Fields } {
  const struct = (index: number | undefined) => schema.structs[index ?? -1] ?? {};
  if (!table || !id) return { fields: {} };
  let fields: Fields = { like: { ids: table.key }, ...struct(schema.tables[table.key]) };
  let field: Field | undefined;
  for (const { key, effect } of steps) {
    field = field?.each === undefined ? fields[key] : { struct: field.each };
    fields = { ...struct(field?.struct), ...struct(schema.effects[effect ?? ""]) };
  }
  return { field, fields };
}

const labels = (names: string[]): Completion[] => names.map((label) => ({ label }));

function keyOption(label: string): Completion {
  const apply = (view: EditorView, _: Completion, from: number, to: number) => {
    const hasValue = /^\s*[=.]/.test(view.state.sliceDoc(to, to + 4));
    const insert = hasValue ? label : `${label} = `;
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: "input.complete",
    });
    if (!hasValue) startCompletion(view);
  };
  return { label, apply };
}

export class Completer {
  constructor(
    private readonly files: Files,
    private readonly checker: Checker,
  ) {}

  async inToml(context: CompletionContext, isManifest: boolean): Promise<CompletionResult | null> {
    const token = tokenAt(context.state.doc.toString(), context.pos);
    const typed = token.text.slice(0, context.pos - token.from);
    const followsDot = token.part !== "value" && context.matchBefore(/[[.]/);
    if (/^(#|'''|""")|^(["']).*\2$/.test(typed) || (!typed && !followsDot && !context.explicit)) return null;
    const options = isManifest ? await this.inManifest(token) : this.inDefinitions(token);
    const quote = /^["']/.exec(typed)?.[0] ?? "";
    const isClosed = token.text.length > 1 && token.text.endsWith(quote) && /^["'][\w.]*["']$/.test(token.text);
    const quoted = (option: Completion): Completion =>
      option.type === "flag"
        ? option
        : { ...option, apply: quote ? option.label + (isClosed ? "" : quote) : `"${option.label}"` };
    return { from: token.from + quote.length, options: token.part === "value" ? options.map(quoted) : options };
  }

  async inScript(context: CompletionContext): Promise<CompletionResult | null> {
    const line = context.state.doc.lineAt(context.pos);
    const before = line.text.slice(0, context.pos - line.from).replace(/"(?:\\.|[^"\\])*"/g, "()");
    if (/^[^"]*'/.test(before)) return null;
    const isInString = before.includes('"');
    const word = context.matchBefore(isInString ? /[\w.]*/ : /[\p{L}\p{N}_]*/u);
    if (!word || (!word.text && !context.explicit && !before.endsWith('"'))) return null;
    const { schema } = this.checker;
    const things = () =>
      Object.keys(schema?.tables ?? {}).flatMap((table) => this.ids(table).map((one) => ({ ...one, detail: table })));
    if (isInString) {
      const words = ["message", "sound"].flatMap((kind) => this.ids(kind));
      return /"[\w.]*$/.test(before) ? { from: word.from, options: [...words, ...things()] } : null;
    }
    if (/^on\s+\w*$/i.test(before)) return { from: word.from, options: labels(schema?.hooks ?? []) };
    if (/^on\s/i.test(before)) return { from: word.from, options: things() };
    const functions = (await manual()).flatMap(({ topic, names, blocks }): Completion[] =>
      topic === "function" && names[0] && blocks[0]?.text.startsWith(`\`${names[0]}(`)
        ? [
            {
              label: names[0],
              detail: blocks[0].text.slice(names[0].length + 1, -1),
              info: blocks[1]?.text.replaceAll("`", "") ?? "",
            },
          ]
        : [],
    );
    const code = context.state.doc.toString().replace(/"(?:\\.|[^"\\\n])*"|'.*/g, "");
    const names = new Set([
      ...keywords,
      ...(code.match(/[\p{L}_][\p{L}\p{N}_]+/gu) ?? []).filter((name) => name !== word.text),
    ]);
    for (const { label } of functions) names.delete(label);
    return { from: word.from, options: [...functions, ...labels([...names])] };
  }

  private async inManifest({ part, path }: Token): Promise<Completion[]> {
    if (part === "value") return path[0]?.key === "campaign" ? this.ids("campaign") : [];
    const rows = (await manual()).filter(({ section }) => section === "The manifest");
    return path.length === 0 ? rows.flatMap(({ names }) => names.map(keyOption)) : [];
  }

  private inDefinitions({ part, path }: Token): Completion[] {
    const { schema } = this.checker;
    if (!schema) return [];
    if (part === "header" && path.length === 0)
      return Object.keys(schema.tables).map((label) => ({ label, apply: `${label}.` }));
    const { field, fields } = follow(schema, path);
    if (part !== "value") return part === "key" ? Object.keys(fields).map(keyOption) : labels(Object.keys(fields));
    if (path.at(-1)?.key === "do") return labels(Object.keys(schema.effects));
    if (field?.flag) return ["true", "false"].map((label) => ({ label, type: "flag" }));
    return field?.ids ? this.ids(field.ids) : labels(field?.words ?? []);
  }

  // The project's own come first. They are read from its text, since the outline is only as new as its last sound state.
  private ids(kind: string): Completion[] {
    const { outline } = this.checker;
    const present = this.files.present();
    if (kind === "message") return labels(outline?.messages ?? []);
    if (kind === "picture" || kind === "sound") {
      const isOfKind = (path: string) => assetTypes[endingOf(path)]?.startsWith(kind === "picture" ? "image" : "audio");
      return labels(present.filter(({ path }) => isOfKind(path)).map(({ path }) => assetName(path)));
    }
    const options = new Map<string, Completion>();
    for (const { id, name } of outline?.tables[kind] ?? []) options.set(id, { label: id, detail: name ?? "" });
    for (const { path, body } of present)
      for (const [, table, id = ""] of kindOf(path) === "definitions"
        ? body.toString().matchAll(/^\[(\w+)\.(\w+)\]/gm)
        : [])
        if (table === kind) options.set(id, { ...options.get(id), label: id, boost: 50 });
    return [...options.values()];
  }
}
