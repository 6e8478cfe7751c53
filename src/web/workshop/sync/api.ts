// Calls to the workshop's server.
import { toBase64UrlEncoded } from "lib0/buffer";

export const roles = ["reader", "writer", "owner"] as const;
export type Role = (typeof roles)[number];
export const mayWrite = (role: Role) => role !== "reader";

export interface About {
  id: string;
  name: string;
  description: string;
  open: boolean;
  /** Seconds since 1970. */
  changed: number;
}

export class Refusal extends Error {
  constructor(
    readonly reason: string,
    detail: string,
  ) {
    super(detail);
  }
}

const reasonOfStatus: Record<number, string> = { 413: "too_large", 429: "busy", 503: "busy", 405: "no_server" };
const longestPatience = 3;
const mostTries = 4;

export const encodeText = (text: string) => toBase64UrlEncoded(new TextEncoder().encode(text));

export class Api {
  /** `site` is the address of the workshop's page. */
  constructor(
    readonly site: URL,
    readonly key = "",
  ) {}

  async bytes(method: string, path: string, body?: object): Promise<Uint8Array<ArrayBuffer>> {
    const sent = body instanceof Uint8Array ? (body as Uint8Array<ArrayBuffer>) : body && JSON.stringify(body);
    const request = { method, body: sent ?? null, headers: this.key ? { Authorization: `Bearer ${this.key}` } : {} };
    for (let tries = 1; ; ++tries) {
      const response = await fetch(new URL(`api/${path}`, this.site), request).catch((error) => {
        throw new Refusal("offline", String(error));
      });
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      const problem: { reason?: string; detail?: string } = await response
        .json()
        .catch(() => ({ reason: "no_server" }));
      const wait = Number(response.headers.get("Retry-After"));
      // A whole class may share one address, and its limits.
      if (response.status !== 429 || wait > longestPatience || tries === mostTries)
        throw new Refusal(problem.reason ?? reasonOfStatus[response.status] ?? "other", problem.detail ?? "");
      await new Promise((waited) => setTimeout(waited, (wait + Math.random()) * 1000));
    }
  }

  async json<T>(method: string, path: string, body?: object): Promise<T> {
    return JSON.parse(new TextDecoder().decode(await this.bytes(method, path, body)));
  }
}
