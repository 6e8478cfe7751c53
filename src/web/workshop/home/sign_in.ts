// Signing in at one of the server's providers, and coming back.
import { knownProjects, notePerson } from "../memory.ts";
import { Api, Refusal } from "../sync/api.ts";

const ticketItem = "arkanum.workshop.ticket";

export const site = () => new URL(".", location.href);

export async function beginSignIn(provider: string): Promise<void> {
  const { url, ticket } = await new Api(site()).json<{ url: string; ticket: string }>("POST", "sign-ins", { provider });
  sessionStorage.setItem(ticketItem, ticket);
  location.assign(url);
}

export function rememberInAccount(session: string, id: string, key: string): Promise<unknown> {
  // The key may have been replaced since.
  return new Api(site(), session).bytes("PUT", `mine/${id}`, { key }).catch(() => {});
}

/** Does nothing unless a provider has sent the browser here. */
export async function finishSignIn(): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (!query.has("state")) return;
  history.replaceState(null, "", location.pathname);
  const ticket = sessionStorage.getItem(ticketItem);
  sessionStorage.removeItem(ticketItem);
  if (query.has("error")) throw new Refusal("sign_in_failed", query.get("error") ?? "");
  const back = { ticket, state: query.get("state"), code: query.get("code"), issuer: query.get("iss") };
  const { token } = await new Api(site()).json<{ token: string }>("POST", "session", back);
  notePerson({ session: token });
  for (const { id, key } of knownProjects()) if (key) await rememberInAccount(token, id, key);
}

export async function signOut(session: string): Promise<void> {
  await new Api(site(), session).bytes("DELETE", "session");
  notePerson({ session: undefined });
}
