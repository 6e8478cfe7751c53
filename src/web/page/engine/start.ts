// Puts the module, the saves, the network and the clock together into a Game.

import type { Game, Input, NamedBytes, StartGame } from "./game.ts";
import type { Handlers, Send, Start } from "./messages.ts";
import { compile, instantiate } from "./module.ts";
import { networkHandlers } from "./network.ts";
import { NoSaves, Saves } from "./saves.ts";

function feed(send: Send, input: Input) {
  switch (input.type) {
    case "character":
      return send("character", { code: input.code });
    case "special":
      return send("special", { key: input.key, shift: input.shift });
    case "line":
    case "paste":
      return send(input.type, {}, input.text);
    case "prompt_cancelled":
      return send("prompt_cancelled", {});
    case "click":
      return send("click", { x: input.at.x, y: input.at.y, button: input.button });
    case "hover":
      return send("hover", input.at ? { x: input.at.x, y: input.at.y } : {});
    case "button":
      return send("button", { index: input.index });
    case "resize":
      return send("resize", { columns: input.columns, rows: input.rows });
  }
}

const projectName = "project";

export const startGame: StartGame = async (options, listener) => {
  const saves = options.inMemory ? new NoSaves() : new Saves((state) => listener.storage(state));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let answer: string[] = [];
  let asset: Blob | undefined;
  let refusal: string | undefined;
  let hasCrashed = false;
  let frames = 0;
  /** Input waits here until all of the content has come. */
  let held: (() => void)[] | undefined = [];

  const call: Send = (tag, message, bytes) => {
    if (hasCrashed) return;
    try {
      sendToModule(tag, message, bytes);
    } catch (error) {
      hasCrashed = true;
      listener.crashed(error);
    }
  };
  const send: Send = (tag, message, bytes) => {
    if (held) return void held.push(() => send(tag, message, bytes));
    if (saves.isTaken) return;
    call(tag, message, bytes);
    saves.flush();
  };
  const ask: (...message: Parameters<Send>) => string[] = (tag, message, bytes) => {
    answer = [];
    call(tag, message, bytes);
    return answer;
  };

  const handlers: Handlers = {
    ...networkHandlers(send),
    change: (change, bytes) => saves.add({ ...change, bytes }),
    frame(frame, bytes) {
      // The title comes a second time once all is loaded, and need not be read out again.
      const narration = held && frames > 0 ? [] : frame.narration;
      ++frames;
      saves.after(() => listener.frame({ ...frame, narration, cells: new Uint32Array(bytes.buffer) }));
    },
    refuse(_, bytes) {
      refusal = new TextDecoder().decode(bytes);
    },
    answer({ texts = [] }) {
      answer = texts;
    },
    asset({ type }, bytes) {
      asset = type ? new Blob([bytes], { type }) : undefined;
    },
    wake({ milliseconds }) {
      clearTimeout(timer);
      if (milliseconds !== undefined) timer = setTimeout(() => send("timer", {}), milliseconds);
    },
    // These two do not wait for the saves, since a browser allows them only just after a key or a tap.
    share: ({ url }) => queueMicrotask(() => listener.share(url)),
    pick_file: () => queueMicrotask(() => listener.pickFile()),
    download: ({ name }, bytes) => saves.after(() => listener.download(name, bytes)),
    visit: ({ url }) => saves.after(() => listener.visit(url)),
  };
  const sendToModule = await instantiate(await compile(options.module), handlers);

  const [packs, firstParts, server = ""] = await Promise.all([options.packs, options.firstParts, options.server]);
  for (const { name, bytes } of packs) sendToModule("add_pack", { name, shipped: true }, bytes);
  await saves.follow(({ bytes, ...change }) => call("change", change, bytes));
  const { url, languages, columns, rows, touch, reducedMotion } = options;
  const wish: Start = { url, server, languages, columns, rows, touch, reduced_motion: reducedMotion };
  const adventure = await options.adventure;
  if (adventure) sendToModule("add_pack", { name: projectName, shipped: false }, adventure);
  const start = (parts: NamedBytes[], isEarly: boolean) => {
    for (const { name, bytes } of parts) sendToModule("add_part", { name }, bytes);
    // A pack is laid over all of the built-in content.
    if (isEarly && adventure) return;
    sendToModule("start", { ...wish, is_early: isEarly });
    if (refusal !== undefined) throw new Error(refusal);
  };
  const startInFull = async () => {
    start(await options.otherParts(), false);
    const waiting = held ?? [];
    held = undefined;
    for (const input of waiting) input();
  };
  start(firstParts, true);
  if (frames === 0) await startInFull();
  // The first frame comes once the caller has the game.
  setTimeout(() => {
    saves.flush();
    if (held) startInFull().then(() => saves.flush(), listener.failed);
  });

  return {
    feed(input) {
      if (input.type === "resize") Object.assign(wish, { columns: input.columns, rows: input.rows });
      feed(send, input);
    },
    completions: (start) => ask("complete", {}, start),
    say(key, values = {}) {
      const named = Object.entries(values).map(([name, value]) =>
        typeof value === "number" ? { name, number: Math.round(value) } : { name, text: value },
      );
      return ask("say", { key, arguments: named })[0] ?? key;
    },
    openFile: (name, bytes) => send("open_file", { name }, bytes),
    offerRunFile: () => send("offer_run_file", {}),
    setSound: (on) => send("set_sound", { on }),
    asset(name) {
      call("get_asset", { name });
      return asset;
    },
    addPack: (name, zip) => send("add_pack", { name, shipped: true }, zip),
    playProject(zip, seed) {
      send("add_pack", { name: projectName, shipped: false }, zip);
      send("start", { ...wish, seed, new_run: {} });
    },
    reloadProject(zip) {
      send("add_pack", { name: projectName, shipped: false }, zip);
      send("reload", {});
    },
    joinProject(zip, invite, name) {
      send("add_pack", { name: projectName, shipped: false }, zip);
      send("start", { ...wish, url: invite, name });
    },
  } satisfies Game;
};
