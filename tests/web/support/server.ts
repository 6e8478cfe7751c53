// The real server on loopback. It keeps its port and its data over restarts.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { rootFolder } from "../../../src/web/site/sources.ts";

export const arkanum = resolve(rootFolder, process.env.ARKANUM ?? "build/release/arkanum");

export class Server {
  url = "http://127.0.0.1:0";
  log = "";
  #child: ChildProcess | undefined;

  constructor(
    readonly data: string,
    public options: string[] = [],
  ) {}

  get workshop(): URL {
    return new URL("/workshop/", this.url);
  }

  async start(): Promise<void> {
    const rate = this.options.includes("--rate") ? [] : ["--rate", "0"];
    const child = spawn(arkanum, [
      "serve",
      "--listen",
      new URL(this.url).host,
      "--data",
      this.data,
      ...rate,
      ...this.options,
    ]);
    this.#child = child;
    child.stderr.on("data", (text) => {
      this.log += text;
    });
    for await (const line of createInterface({ input: child.stdout })) {
      this.url = line.replace("listening on ", "");
      return;
    }
    throw new Error(`The server has not started: ${this.log}`);
  }

  /** With no time to save anything. */
  async kill(): Promise<void> {
    const child = this.#child;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }
}
