// Finds the best way into a project: the key in the link, the one kept here, an account, or none.
import { rememberInAccount, site } from "../home/sign_in.ts";
import { known, noteProject, person } from "../memory.ts";
import { type About, Api, Refusal, type Role, roles } from "../sync/api.ts";
import { askName } from "../widgets.ts";
import { offerLocalCopy } from "./local_copy.ts";

export interface Entry {
  api: Api;
  about: About;
  role: Role;
}

async function tryKey(id: string, key: string): Promise<Entry | Refusal> {
  const api = new Api(site(), key);
  try {
    const { role, ...about } = await api.json<About & { role: Role }>("GET", `projects/${id}`);
    return { api, about, role };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

async function bestEntry(id: string, linkKey: string | undefined): Promise<Entry> {
  const { session, operator } = person();
  const kept = known(id);
  const keys = [...new Set([kept?.key, linkKey, session, operator].flatMap((key) => key ?? []))];
  const outcomes = await Promise.all((keys.length > 0 ? keys : [""]).map((key) => tryKey(id, key)));
  const entries = outcomes.filter((outcome): outcome is Entry => !(outcome instanceof Refusal));
  const best = entries.sort((a, b) => roles.indexOf(b.role) - roles.indexOf(a.role))[0];
  if (best) return best;
  const trouble = outcomes.find((outcome) => outcome instanceof Refusal && outcome.reason !== "no_access");
  if (trouble && kept?.epoch) {
    const about = { id, name: kept.name, description: kept.description, open: false, changed: kept.visited };
    return { api: new Api(site(), kept.key ?? session ?? operator), about, role: kept.role };
  }
  if (kept?.unsent && kept.epoch) offerLocalCopy(id, kept.epoch);
  throw trouble ?? outcomes[0];
}

/** Undefined if the person would rather not give a name. */
export async function enter(id: string, linkKey: string | undefined): Promise<Entry | undefined> {
  const entry = await bestEntry(id, linkKey);
  const { api, about, role } = entry;
  const { session, operator } = person();
  const isProjectKey = api.key !== "" && api.key !== session && api.key !== operator;
  // Before the name is asked for, since the key has left the address.
  if (api.key !== operator) {
    const { name, description } = about;
    noteProject(id, { name, description, role, visited: Date.now() / 1000, ...(isProjectKey ? { key: api.key } : {}) });
  }
  if (session && isProjectKey) void rememberInAccount(session, id, api.key);
  return person().name || (await askName()) ? entry : undefined;
}
