// The front page: one's own projects, the open ones and the gallery.
import { fetchPublished } from "../../page/host.ts";
import { button, type Child, fill, make } from "../../page/parts/dom.ts";
import { forgetProject, known, knownProjects, notePerson, person } from "../memory.ts";
import { type About, Api, encodeText, type Role } from "../sync/api.ts";
import { action, ask, explain, iconButton, input, labelled, link, notice } from "../widgets.ts";
import { language, languagePicker, say, timeText } from "../words.ts";
import { askForProject, type Source, usualSources } from "./new_project.ts";
import { beginSignIn, signOut, site } from "./sign_in.ts";

type Listed = Pick<About, "id" | "name" | "description" | "changed"> & { role: Role; present?: number };

interface Home {
  providers: string[];
  gallery: { id: string; title: string; summary: string }[];
  open: Listed[];
  /** For someone who has signed in, and for the operator. */
  mine?: Listed[];
  all?: Listed[];
}

export const playLink = (id: string) => new URL(`../#adventure=${id}`, site()).href;
export const zipLink = (id: string) => `api/gallery/${id}`;

function fetchHome(key: string | undefined, search = ""): Promise<Home> {
  return new Api(site(), key).json("GET", `home?lang=${language()}&search=${encodeText(search)}`);
}

function section(title: string, cards: HTMLElement[], ...intro: Child[]): Child {
  const hasContent = cards.length > 0 || intro.some(Boolean);
  return hasContent && make("section", "", make("h2", "", title), ...intro, make("ul", "cards", ...cards));
}

function projectCard({ id, name, description, changed, role, present }: Listed, ...controls: Child[]): HTMLElement {
  const facts = [say(`role.${role}`), timeText(changed), present && say("home.present", { n: present })];
  return make(
    "li",
    "card",
    make("h3", "", link(`#${id}`, "", name)),
    make("p", "", description),
    make("div", "facts", make("span", "", facts.filter(Boolean).join(" · ")), ...controls),
  );
}

class HomePage {
  private home: Home = { providers: [], gallery: [], open: [] };
  private all: Listed[] | undefined;
  private search = "";

  constructor(private readonly app: HTMLElement) {}

  async show(): Promise<void> {
    const { session, operator } = person();
    try {
      this.home = await fetchHome(session);
      this.all = operator ? (await fetchHome(operator, this.search)).all : undefined;
      if (session && !this.home.mine) notePerson({ session: undefined });
      if (operator && !this.all) notePerson({ operator: undefined });
    } catch (error) {
      notice(explain(error), "warning");
    }
    const create = () => askForProject([...usualSources(), ...this.home.gallery.map(sourceOf)]);
    document.title = say("title");
    fill(
      this.app,
      make("header", "top", link("../", "brand", "Arkanum"), make("span", "gap"), ...this.account(), languagePicker()),
      make(
        "main",
        "home",
        make(
          "div",
          "hero",
          make("h1", "", say("title")),
          make("p", "", say("home.intro")),
          button("main", create, say("new.title")),
        ),
        section(say("home.mine"), this.ownCards()),
        section(
          say("home.gallery"),
          this.home.gallery.map((one) => this.galleryCard(one)),
        ),
        section(
          say("home.open"),
          this.home.open.map((one) => projectCard(one)),
        ),
        this.all && this.operatorSection(this.all),
      ),
    );
  }

  private account(): HTMLElement[] {
    const { session } = person();
    if (session) return [action("", () => signOut(session).then(() => this.show()), say("home.sign_out"))];
    return this.home.providers.map((name) => action("", () => beginSignIn(name), say("home.sign_in", { name })));
  }

  private ownCards(): HTMLElement[] {
    const here = knownProjects().map((one): Listed => ({ ...one, changed: one.visited }));
    const projects = new Map([...here, ...(this.home.mine ?? [])].map((one) => [one.id, one]));
    return [...projects.values()].map((project) => {
      const { id, name, role } = project;
      const forget = async () => {
        const { session } = person();
        if (session) await new Api(site(), session).bytes("DELETE", `mine/${id}`);
        forgetProject(id);
        await this.show();
      };
      const warning = known(id)?.unsent
        ? "home.forget_unsent"
        : role === "owner"
          ? "home.forget_owner"
          : "home.forget_other";
      const confirm = () => ask(say("home.forget", { name }), say("remove"), forget, make("p", "", say(warning)));
      return projectCard(project, iconButton("close", say("home.forget", { name }), confirm));
    });
  }

  private galleryCard(entry: Home["gallery"][number]): HTMLElement {
    const { id, title, summary } = entry;
    return make(
      "li",
      "card",
      make("h3", "", link(playLink(id), "", title)),
      make("p", "", summary),
      make(
        "div",
        "buttons",
        link(playLink(id), "button main", say("play.title")),
        button("", () => askForProject([sourceOf(entry)], title), say("home.remix")),
        link(zipLink(id), "button", say("zip")),
        this.all && this.removeButton(title, `gallery/${id}`),
      ),
    );
  }

  private removeButton(name: string, path: string): HTMLElement {
    const remove = () => new Api(site(), person().operator).bytes("DELETE", path).then(() => this.show());
    const confirm = () => ask(say("home.remove", { name }), say("remove"), remove, make("p", "", say("for_good")));
    return labelled(button("danger", confirm, say("remove")), say("home.remove", { name }));
  }

  private operatorSection(all: Listed[]): Child {
    const search = labelled(input({ type: "search", value: this.search, placeholder: say("search") }), say("search"));
    search.addEventListener("change", () => {
      this.search = search.value;
      void this.show();
    });
    const cards = all.map((one) => projectCard(one, this.removeButton(one.name, `projects/${one.id}`)));
    return section(say("home.all"), cards, search);
  }
}

function sourceOf({ id, title }: Home["gallery"][number]): Source {
  return { title, zip: () => fetchPublished("..", id) };
}

export const showHome = (app: HTMLElement) => new HomePage(app).show();
