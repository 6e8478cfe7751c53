// What the page fetches from its host.
import type { Built } from "./built.ts";
import type { NamedBytes } from "./engine/game.ts";

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(url: string): string }): { createScriptURL(url: string): string };
}

export async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response;
}

export function fetchFiles(files: Built["packs"]): Promise<NamedBytes[]> {
  return Promise.all(
    files.map(async ({ name, url }) => ({ name, bytes: new Uint8Array(await (await fetchFile(url)).arrayBuffer()) })),
  );
}

/** The site's own address, if a game server answers there. */
export async function serverBehindPage(): Promise<string | undefined> {
  try {
    const answer: { host?: unknown } = await (await fetch("host.json", { signal: AbortSignal.timeout(3000) })).json();
    return answer.host === "server" ? new URL(".", location.href).href.replace(/\/$/, "") : undefined;
  } catch {
    return undefined;
  }
}

/** A pack from the gallery of the server at that address, by its id or the fingerprint of its content. */
export async function fetchPublished(server: string, id: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchFile(`${server}/workshop/api/gallery/${id}`)).arrayBuffer());
}

let policy: ReturnType<TrustedTypes["createPolicy"]> | undefined;

/** For the URL of a worker, which the build has given. */
export function trustedScript(url: string): string {
  const { trustedTypes } = window as { trustedTypes?: TrustedTypes };
  policy ??= trustedTypes?.createPolicy("worker", { createScriptURL: (given) => given });
  return policy?.createScriptURL(url) ?? url;
}

/** Over plain HTTP there are no service workers, and the page only needs its host to start. */
export function keepForOffline(): void {
  navigator.serviceWorker?.register(trustedScript("sw.js")).catch(() => {});
}
