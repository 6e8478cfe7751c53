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

/** Over plain HTTP there are no service workers, and the game only needs its host to start. */
export function keepForOffline(): void {
  const { trustedTypes } = window as { trustedTypes?: TrustedTypes };
  const script = "sw.js";
  const url = trustedTypes?.createPolicy("worker", { createScriptURL: () => script }).createScriptURL(script);
  navigator.serviceWorker?.register(url ?? script).catch(() => {});
}
