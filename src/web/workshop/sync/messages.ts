// Writing ids and messages into a project for its authors.
import { contentsOf, type Files } from "./files.ts";

/** `otherwise` is for a name without Latin letters. */
export function asId(name: string, otherwise: string): string {
  const words = name
    .toLowerCase()
    .replaceAll("ß", "ss")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .match(/[a-z][a-z0-9]*/g);
  return (words ?? [otherwise]).join("_").slice(0, 30);
}

/** As a TOML string. Braces would be taken for arguments. */
export function messageText(text: string): string {
  return JSON.stringify(text.trim().replaceAll("{", "(").replaceAll("}", ")"));
}

/** For a file of one table, with a line to a key. */
export function putMessage(files: Files, path: string, table: string, key: string, value: string): void {
  const old = files.at(path);
  const contents = old && contentsOf(old);
  const lines = (contents && "text" in contents ? contents.text : `[${table}]`).trimEnd().split("\n");
  const others = lines.filter((line) => line.split("=")[0]?.trim() !== key);
  files.put(path, { text: `${[...others, `${key} = ${value}`].join("\n")}\n` });
}
