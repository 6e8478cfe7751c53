// The native game in its JSON mode, and the server, as processes of a test.
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { arkanum, Server } from "./server.ts";
import { eventually } from "./tab.ts";

/** The parts of docs/programs/frames.md that these tests read. */
export interface JsonFrame {
  ok: boolean;
  push?: boolean;
  hash?: string;
  outcome?: string;
  messages: string[];
  room?: { invite: string; watch: string; state: string; seats: { name: string; away: boolean }[] };
}

const children: ChildProcessWithoutNullStreams[] = [];
const servers: Server[] = [];
const folders: string[] = [];
after(async () => {
  await Promise.all(servers.map((server) => server.kill()));
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "arkanum-"));
  folders.push(folder);
  return folder;
}

/** Its output, once it has ended. */
export function runGame(options: string[], ...lines: string[]): string {
  const input = lines.map((line) => `${line}\n`).join("");
  return execFileSync(arkanum, options, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

export function lastFrame(options: string[], ...lines: string[]): JsonFrame {
  return JSON.parse(
    runGame(["--json", ...options], ...lines)
      .trim()
      .split("\n")
      .at(-1) ?? "",
  );
}

function start(options: string[]): ChildProcessWithoutNullStreams {
  const child = spawn(arkanum, options);
  children.push(child);
  return child;
}

export async function startServer(...options: string[]): Promise<Server> {
  const server = new Server(scratchFolder(), options);
  servers.push(server);
  await server.start();
  return server;
}

/** A member of a room. */
export class Terminal {
  readonly frames: JsonFrame[] = [];
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #answers: ((frame: JsonFrame) => void)[] = [];
  readonly first: Promise<JsonFrame>;

  constructor(...options: string[]) {
    this.first = new Promise((answer) => this.#answers.push(answer));
    this.#child = start([...options, "--json", "--save-dir", scratchFolder()]);
    this.#child.stderr.pipe(process.stderr);
    createInterface({ input: this.#child.stdout }).on("line", (line) => {
      const frame: JsonFrame = JSON.parse(line);
      this.frames.push(frame);
      if (!frame.push) this.#answers.shift()?.(frame);
    });
  }

  ask(line: string): Promise<JsonFrame> {
    this.#child.stdin.write(`${line}\n`);
    return new Promise((answer) => this.#answers.push(answer));
  }

  until(what: string, holds: (frame: JsonFrame) => unknown): Promise<JsonFrame> {
    return eventually<JsonFrame>(what, async () => {
      const frame = this.frames.at(-1);
      return frame && Boolean(holds(frame)) && frame;
    });
  }
}
