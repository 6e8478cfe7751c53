// Where in a TOML file each token stands. It takes text that is half typed, which a parser would refuse.

/** A key on the way to a table, and the table's `do` if it is an effect. */
export interface Step {
  key: string;
  effect?: string;
}

export interface Context {
  /** To the table or list around it, and on through the dotted key so far. */
  path: Step[];
  part: "header" | "key" | "value";
}

export interface Token extends Context {
  text: string;
  from: number;
}

const tokenPattern =
  /#.*|'''[\s\S]*?(?:'{3,5}|$)|"""[\s\S]*?(?:"{3,5}|$)|'[^'\n]*'?|"(?:\\.|[^"\\\n])*"?|[\w-]+|\n|\S/g;
const isWord = (text: string) => /^[\w"'-]/.test(text);
export const unquoted = (text: string) => text.replace(/^(["'])(.*?)\1?$/, "$2");

class Scanner {
  private table: Step[] = [];
  private readonly open: { path: Step[]; isList: boolean }[] = [];
  private keys: Step[] = [];
  private part: Context["part"] = "key";

  context(): Context {
    const around = this.part === "header" ? [] : (this.open.at(-1)?.path ?? this.table);
    return { path: [...around, ...this.keys], part: this.part };
  }

  take(text: string): void {
    const inner = this.open.at(-1);
    if (text === "\n" && !inner) {
      if (this.part === "header") this.table = this.keys;
      this.begin("key");
    } else if (isWord(text)) {
      const step = (inner?.path ?? this.table).at(-1);
      if (this.part !== "value") this.keys.push({ key: unquoted(text) });
      else if (step && this.keys[0]?.key === "do") step.effect = unquoted(text);
    } else if (this.part !== "header") this.takeSign(text);
  }

  private takeSign(sign: string): void {
    if (sign === "=") this.part = "value";
    else if (sign === "[" && this.part === "key" && this.open.length === 0) this.begin("header");
    else if (sign === "[" || sign === "{") {
      // A copy, as each effect in a list has its own `do`.
      this.open.push({ path: this.context().path.map((step) => ({ ...step })), isList: sign === "[" });
      this.begin(sign === "[" ? "value" : "key");
    } else if (sign === "]" || sign === "}") {
      this.open.pop();
      this.begin("value");
    } else if (sign === ",") this.begin(this.open.at(-1)?.isList ? "value" : "key");
  }

  private begin(part: Context["part"]): void {
    this.keys = [];
    this.part = part;
  }
}

export function* tokensOf(source: string): Generator<Token> {
  const scanner = new Scanner();
  for (const { 0: text, index } of source.matchAll(tokenPattern)) {
    yield { ...scanner.context(), text, from: index };
    scanner.take(text);
  }
}

/** The word or string that ends at `position` or holds it, or else an empty token there. */
export function tokenAt(source: string, position: number): Token {
  const scanner = new Scanner();
  for (const { 0: text, index } of source.matchAll(tokenPattern)) {
    if (index >= position) break;
    const isTouched = index + text.length >= position && (isWord(text) || text.startsWith("#"));
    if (isTouched) return { ...scanner.context(), text, from: index };
    scanner.take(text);
  }
  return { ...scanner.context(), text: "", from: position };
}
