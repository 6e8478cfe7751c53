// What this browser remembers: who is using it, and the keys of its projects.
import type { Role } from "./sync/api.ts";

export interface Person {
  name?: string;
  language?: string;
  session?: string | undefined;
  operator?: string | undefined;
  paneShare?: number;
}

export interface Known {
  name: string;
  description: string;
  /** Seconds since 1970. */
  visited: number;
  role: Role;
  key?: string | undefined;
  /** The keys that were made here for others. */
  links?: Partial<Record<Role, string>>;
  /** Of the copy in this browser, and whether that has edits that the server lacks. */
  epoch?: number | undefined;
  unsent?: boolean;
  /** The epoch of a copy with such edits, from before the project was started afresh. */
  orphan?: number | undefined;
  file?: string;
}

const prefix = "arkanum.workshop.";
const projectPrefix = `${prefix}project.`;
/** Where a browser refuses to store anything, things last for the visit. */
const unstored = new Map<string, string>();

function read<T>(item: string): T | undefined {
  try {
    return JSON.parse(unstored.get(item) ?? localStorage.getItem(item) ?? "");
  } catch {
    return undefined;
  }
}

function write(item: string, value: object): void {
  try {
    localStorage.setItem(item, JSON.stringify(value));
    unstored.delete(item);
  } catch {
    unstored.set(item, JSON.stringify(value));
  }
}

export const person = (): Person => read<Person>(`${prefix}person`) ?? {};
export const notePerson = (change: Person) => write(`${prefix}person`, { ...person(), ...change });

export const known = (id: string) => read<Known>(projectPrefix + id);
export const noteProject = (id: string, change: Partial<Known>) =>
  write(projectPrefix + id, { ...known(id), ...change });

export const copyName = (id: string, epoch: number) => `${prefix}${id}.${epoch}`;

export function forgetProject(id: string): void {
  const { epoch, orphan } = known(id) ?? {};
  for (const one of [epoch, orphan]) if (one) indexedDB.deleteDatabase(copyName(id, one));
  localStorage.removeItem(projectPrefix + id);
}

/** The last visited first. */
export function knownProjects(): (Known & { id: string })[] {
  const ids = Object.keys(localStorage).flatMap((item) =>
    item.startsWith(projectPrefix) ? [item.slice(projectPrefix.length)] : [],
  );
  return ids
    .flatMap((id) => [known(id)].flatMap((one) => (one ? [{ ...one, id }] : [])))
    .sort((a, b) => b.visited - a.visited);
}
