// Leads to the list of projects or into one, as the address says.
import { keepForOffline } from "../page/host.ts";
import { element, fill } from "../page/parts/dom.ts";
import { showHome } from "./home/home.ts";
import { finishSignIn } from "./home/sign_in.ts";
import { notePerson } from "./memory.ts";
import { enter } from "./room/entering.ts";
import { showRoom } from "./room/room.ts";
import { explain, notice } from "./widgets.ts";
import { loadWords } from "./words.ts";

const app = element("app", HTMLElement);
const warn = (error: unknown) => void notice(explain(error), "warning");

async function start(): Promise<void> {
  await loadWords();
  await finishSignIn().catch(warn);
  const [id = "", key] = location.hash.slice(1).toLowerCase().split("/");
  const isOperator = id === "operator";
  if (isOperator) notePerson({ operator: key });
  // No key stays in the address, where a class would read it off the teacher's screen.
  history.replaceState(null, "", id && !isOperator ? `#${id}` : location.pathname);
  addEventListener("hashchange", () => location.reload());

  const entry = /^\w+$/.test(id) && !isOperator ? await enter(id, key).catch(warn) : undefined;
  if (!entry) history.replaceState(null, "", location.pathname);
  if (entry) await showRoom(app, entry);
  else await showHome(app);
  keepForOffline();
}

start().catch((error) => fill(app, String(error)));
