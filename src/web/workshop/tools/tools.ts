// The page's end of a worker that runs the game's module.
import type { Send } from "../../page/engine/messages.ts";
import { trustedScript } from "../../page/host.ts";
import { built } from "../built.ts";
import { Mistake } from "../widgets.ts";
import { language, say } from "../words.ts";
import type { Checked, Played, Schema } from "./answers.ts";
import type { Reply, Told } from "./worker.ts";

/** It includes fetching the module. */
const longestWork = 60_000;

function only<T>(told: { message: T }[] | undefined): T {
  if (!told?.[0]) throw new Error("The module has not answered.");
  return told[0].message;
}

export class Tools {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  async check(zip: Uint8Array): Promise<Checked> {
    return only((await this.ask("check", { language: language() }, zip)).checked);
  }

  async schema(): Promise<Schema> {
    return only((await this.ask("get_schema", {})).schema);
  }

  /** Of the project last checked, as is the report. */
  async simulate(seed: number): Promise<Played> {
    return only((await this.ask("simulate", { seed })).played);
  }

  async report(): Promise<string> {
    return only((await this.ask("get_report", {})).answer).texts?.[0] ?? "";
  }

  /** By the game's own rules for a zipped pack, which let no name lead out of it. */
  async unpack(name: string, zip: Uint8Array): Promise<{ path: string; bytes: Uint8Array<ArrayBuffer> }[]> {
    const { refuse, unpacked = [] } = await this.ask("unpack", { name }, zip);
    if (refuse?.[0]) throw new Mistake(say("error.bad_zip", { cause: new TextDecoder().decode(refuse[0].bytes) }));
    return unpacked.map(({ message, bytes }) => ({ path: message.path, bytes }));
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  // A worker that has failed or hangs is ended, and the next question starts another.
  private ask(...question: Parameters<Send>): Promise<Told> {
    const answer = this.queue.then(async () => {
      this.worker ??= new Worker(trustedScript(built().tools));
      const { worker } = this;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const reply = await new Promise<Reply>((replied) => {
        timer = setTimeout(() => replied({ failure: say("error.too_costly") }), longestWork);
        worker.onmessage = ({ data }) => replied(data);
        worker.onerror = () => replied({ failure: say("error.offline") });
        worker.postMessage(question);
      });
      clearTimeout(timer);
      if ("told" in reply) return reply.told;
      this.stop();
      throw new Error(reply.failure);
    });
    this.queue = answer.catch(() => {});
    return answer;
  }
}
