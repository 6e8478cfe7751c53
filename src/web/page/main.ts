// Starts the game, and shows that it is loading or has stopped.
import type { Built } from "./built.ts";
import { Stage } from "./canvas/stage.ts";
import { Display } from "./display.ts";
import type { Game, Listener } from "./engine/game.ts";
import { startGame } from "./engine/start.ts";
import { fetchFile, fetchFiles, fetchPublished, keepForOffline, serverBehindPage } from "./host.ts";
import { answerWorkshop, workshopLanguage } from "./in_workshop.ts";
import { element } from "./parts/dom.ts";
import { recall, remember } from "./parts/memory.ts";
import { download } from "./parts/sharing.ts";
import { savedZoom } from "./parts/tools.ts";
import { useStartWords } from "./parts/words.ts";

declare const BUILT: Built;

const root = document.documentElement;
let words = useStartWords(BUILT.words, [workshopLanguage ?? recall("language") ?? "", ...navigator.languages]);

function useLanguage(language: string): void {
  words = useStartWords(BUILT.words, [language]);
  root.lang = language;
  if (!workshopLanguage) remember("language", language);
}

function stop(why: "failed" | "needs" | "crashed" | "taken", cause?: unknown): void {
  if (root.dataset.state === "stopped") return;
  root.dataset.state = "stopped";
  element("stop-text", HTMLElement).textContent = words[why];
  element("stop-cause", HTMLElement).textContent = cause instanceof Error ? cause.message : String(cause ?? "");
  const reload = element("reload", HTMLElement);
  reload.addEventListener("click", () => location.reload());
  reload.focus();
  // Keys are no longer the game's.
  addEventListener("keydown", (event) => event.stopPropagation(), { capture: true });
}

// After a reload the player more likely wants to go on, which the title offers.
function offerAdventure(game: Game): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type === "navigate") game.feed({ type: "line", text: "new" });
}

async function start(): Promise<void> {
  const [module, packs, server] = [fetchFile(BUILT.module), fetchFiles(BUILT.packs), serverBehindPage()];
  const published = /^#adventure=(\w+)$/.exec(location.hash)?.[1];
  const adventure = published ? fetchPublished(".", published) : Promise.resolve(undefined);
  const isFirst = ({ name }: { name: string }) => name === "definitions" || name === `words_${root.lang}`;
  const firstParts = fetchFiles(BUILT.parts.filter(isFirst));
  const later = BUILT.parts.filter((part) => !isFirst(part));
  const touch = matchMedia("(pointer: coarse)").matches;
  root.dataset.input = touch ? "touch" : "keys";
  const stage = new Stage(touch, savedZoom());

  // The game speaks before it has been handed over.
  let display: Display | undefined;
  const early: ((display: Display) => void)[] = [];
  const tell = (news: (display: Display) => void) => (display ? news(display) : early.push(news));
  const listener: Listener = {
    frame: (frame) => tell((display) => display.show(frame)),
    storage: (state) => (state.state === "taken" ? stop("taken") : tell((display) => display.storage.follow(state))),
    share: (link) => tell((display) => display.share(link)),
    pickFile: () => tell((display) => display.pickFile()),
    download,
    visit: (url) => /^https?:\/\//i.test(url) && location.assign(url),
    failed: (cause) => stop("failed", cause),
    crashed: (cause) => stop("crashed", cause),
  };
  const { columns, rows } = stage.grid;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const languages = workshopLanguage ? [workshopLanguage] : navigator.languages;
  const options = {
    module,
    packs,
    firstParts,
    otherParts: () => fetchFiles(later),
    adventure,
    inMemory: workshopLanguage !== undefined,
    server,
    url: location.href,
    languages,
    columns,
    rows,
    touch,
    reducedMotion,
  };
  const game = await startGame(options, listener);

  const made = new Display(game, stage, useLanguage, await server);
  for (const news of early) news(made);
  display = made;
  if (published) offerAdventure(game);
  if (workshopLanguage) answerWorkshop(game);
  else element("tool-workshop", HTMLElement).hidden = !(await server);
  if (stage.grid.columns !== columns || stage.grid.rows !== rows) stage.onResize(stage.grid);

  // These can wait until the title is up.
  setTimeout(() => {
    stage.loadFonts();
    keepForOffline();
  }, 100);
}

if ("WebAssembly" in window) start().catch((cause) => stop("failed", cause));
else stop("needs");
