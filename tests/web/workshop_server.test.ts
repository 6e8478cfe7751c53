// The workshop's server: who may do what, and that nothing acknowledged is lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { NodeWebSocket, Y, zipSync } from "../../src/web/site/packages.ts";
import { Api, type Role, roles } from "../../src/web/workshop/sync/api.ts";
import { Files } from "../../src/web/workshop/sync/files.ts";
import { applyEdits, readEdits } from "../../src/web/workshop/sync/log.ts";
import { zipOfTexts } from "../../src/web/workshop/sync/store.ts";
import { arkanum } from "./support/server.ts";
import { eventually } from "./support/tab.ts";
import { startServer } from "./support/terminal.ts";
import { dice, filesOf, type Made, makeProject, Typist } from "./support/typist.ts";

const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const starter = filesOf("data/starter");

function call({ server }: Made, key: string, method: string, path: string, body?: Uint8Array | object) {
  const sent = body instanceof Uint8Array ? new Uint8Array(body) : body && JSON.stringify(body);
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  return fetch(new URL(`api/${path}`, server.workshop), { method, headers, body: sent ?? null });
}

/** All that the server says until it has answered the last message or closed. */
async function talk({ server, id }: Made, key: string, ...messages: object[]): Promise<string> {
  const socket = new NodeWebSocket(server.workshop.href.replace("http", "ws"));
  let heard = "";
  socket.on("message", (text) => {
    heard += text;
  });
  await once(socket, "open");
  for (const message of [{ workshop: id, key, name: "Guest" }, ...messages, { type: "chat", text: "the end" }])
    socket.send(JSON.stringify(message));
  await eventually("an answer", () => /farewell|"type":"chat"/.test(heard));
  socket.close();
  return heard;
}

async function using(typists: Typist[], work: () => Promise<unknown>): Promise<void> {
  try {
    await Promise.all(typists.map((one) => one.saved()));
    await work();
  } finally {
    for (const one of typists) one.connection.close();
  }
}

async function stored({ store, id }: Made, until?: number): Promise<Files> {
  const files = new Files();
  applyEdits(files.doc, (await readEdits(store.api, id, until ? { until } : {})).updates);
  return files;
}

// Side by side, as one of them has to wait.
describe("the workshop's server", { concurrency: 2 }, () => {
  test("an idle editor stays on one connection for longer than its own patience", async () => {
    const idle = new Typist(await makeProject(await startServer()));
    await using([idle], () => sleep(42_000));
    assert.deepEqual(idle.states, ["saved"]);
  });

  test("every route answers each kind of key as its role says, and a refused call changes nothing", async () => {
    const [made, other] = await startServer().then((server) => Promise.all([makeProject(server), makeProject(server)]));
    const { store, keys } = made;
    const revoked = keys.writer;
    keys.writer = (
      await store.api.json<{ key: string }>("POST", store.path("keys"), { role: "writer", replace: true })
    ).key;
    const hash = await store.addAsset(new Uint8Array(png));
    const { epoch, position } = await readEdits(store.api, made.id, {});
    const update = Y.encodeStateAsUpdate(Files.of([{ path: "new.toml", text: "" }]).doc);
    const routes: [Role, string, string, (Uint8Array | object)?][] = [
      ["reader", "GET", ""],
      ["reader", "GET", "/chat"],
      ["reader", "GET", "/edits"],
      ["reader", "GET", `/edits?until=${position}`],
      ["reader", "GET", "/versions"],
      ["reader", "GET", `/assets?hash=${hash}`],
      ["reader", "GET", "/publications"],
      ["writer", "POST", `/edits?epoch=${epoch}`, update],
      ["writer", "POST", `/snapshots?epoch=${epoch}&covers=${position}`, update],
      ["writer", "POST", "/assets", Buffer.concat([png, png])],
      ["writer", "POST", "/keys", { role: "reader" }],
      ["writer", "POST", "/keys", { role: "writer" }],
      ["writer", "POST", "/trials", zipOfTexts(starter)],
      ["owner", "POST", "/keys", { role: "owner" }],
      ["owner", "POST", "/publications", zipOfTexts(starter)],
      ["owner", "POST", "/bases", update],
      ["owner", "POST", "/keys", { role: "reader", replace: true }],
      ["owner", "PUT", "", { name: "Other" }],
      ["owner", "DELETE", ""],
    ];
    const read = (key: string) =>
      Promise.all(
        routes
          .slice(0, 7)
          .map(async ([, , path]) => (await call(made, key, "GET", `projects/${made.id}${path}`)).text()),
      );

    const before = await read(keys.owner);
    for (const [least, method, path, body] of routes) {
      const lesser = roles.slice(0, roles.indexOf(least)).map((role) => keys[role]);
      for (const key of ["", revoked, other.keys.owner, ...lesser]) {
        const { status } = await call(made, key, method, `projects/${made.id}${path}`, body);
        assert.equal(status, lesser.includes(key) ? 403 : 404, `${method} ${path}`);
      }
    }
    const edit = { type: "edit", epoch, text: Buffer.from(update).toString("base64url") };
    for (const key of ["", revoked, other.keys.owner])
      assert.equal(await talk(made, key, edit), '{"type":"farewell","why":"no_access"}');
    const heard = await talk(made, keys.reader, edit);
    assert.match(heard, /"welcome".*"bad_message"/);
    assert.deepEqual(await read(keys.owner), before);

    const database = readdirSync(made.server.data).map((name) => readFileSync(join(made.server.data, name), "latin1"));
    const exposed = [heard, ...(await read(keys.reader)), made.server.log, ...database].join("");
    for (const key of Object.values(keys)) assert.ok(!exposed.includes(key));

    for (const [least, method, path, body] of routes)
      assert.ok((await call(made, keys[least], method, `projects/${made.id}${path}`, body)).ok, `${method} ${path}`);
  });

  test("a project is unlisted until it is opened, and closing it or replacing a link ends the visit", async () => {
    const made = await makeProject(await startServer());
    const { store, server, id } = made;
    const listed = async () => (await new Api(server.workshop).json<{ open: object[] }>("GET", "home")).open.length;
    assert.equal(await listed(), 0);
    await store.api.bytes("PUT", `projects/${id}`, { name: "The Well", open: true });
    assert.equal(await listed(), 1);
    const visitors = [new Typist({ ...made, keys: { ...made.keys, reader: "" } }, "reader"), new Typist(made)];
    await using(visitors, async () => {
      await store.api.bytes("PUT", `projects/${id}`, { name: "The Well", open: false });
      await store.api.bytes("POST", store.path("keys"), { role: "writer", replace: true });
      for (const one of visitors)
        await eventually("the farewell", () => one.news.some(({ type }) => type === "farewell"));
    });
  });

  test("guessing keys is slowed down, and the right key still opens", async () => {
    const made = await makeProject(await startServer("--rate", "100"));
    const statuses = new Set<number>();
    for (let i = 0; i < 200 && !statuses.has(429); ++i)
      statuses.add((await call(made, `guess${i}`, "GET", `projects/${made.id}`)).status);
    assert.deepEqual([...statuses], [404, 429]);
    assert.match(await talk(made, "guess"), /too_many_tries/);
    assert.equal((await call(made, made.keys.reader, "GET", `projects/${made.id}`)).status, 200);
  });

  test("typists with emoji and Cyrillic end equal, and killing the server loses no acknowledged edit", async () => {
    const made = await makeProject(await startServer(), [{ path: "a.txt", text: "" }]);
    const typists = [1, 2, 3, 4].map(() => new Typist(made));
    const roll = dice(7);
    await using(typists, async () => {
      for (let round = 0; round < 3; ++round) {
        for (let i = 0; i < 400; ++i) {
          const text = (typists[roll(4)] as Typist).text("a.txt");
          const signs = [...text.toString()];
          const at = roll(signs.length + 1);
          if (roll(4) === 0) text.delete(signs.slice(0, at).join("").length, signs[at]?.length ?? 0);
          else text.insert(signs.slice(0, at).join("").length, ["😀", "🐉", "ж", "ѝ", "a", "\n"][roll(6)] ?? "");
          if (i % 3 === 0) await sleep(1);
        }
        const witness = typists[round] as Typist;
        witness.text("a.txt").insert(0, String(round));
        await witness.saved();
        witness.connection.close();
        await made.server.kill();
        await made.server.start();
        assert.ok((await stored(made)).at("a.txt")?.body.toString().includes(String(round)));
        typists[round] = await new Typist(made).saved();
      }
      await Promise.all(typists.map((one) => one.saved()));
      const kept = (await stored(made)).at("a.txt")?.body.toString() ?? "";
      await eventually("equal copies", () => typists.every((one) => one.text("a.txt").toString() === kept));
      assert.ok(kept.length > 400);
      assert.doesNotMatch(kept, /\ufffd|\p{Surrogate}/u);
    });
  });

  test("rubbish and a false snapshot from a writer leave every earlier version whole", async () => {
    const made = await makeProject(await startServer());
    const { store, id } = made;
    const { epoch, position } = await readEdits(store.api, id, {});
    const witness = new Typist(made, "reader");
    await using([witness], async () => {
      await call(made, made.keys.writer, "POST", store.path(`edits?epoch=${epoch}`), Buffer.alloc(50, 0xff));
      await eventually("the warning", () => witness.states.includes("damaged"));
      assert.deepEqual((await stored(made)).plain(), witness.files.plain());
      const empty = Y.encodeStateAsUpdate(new Y.Doc());
      await call(made, made.keys.writer, "POST", store.path(`snapshots?epoch=${epoch}&covers=${position}`), empty);
      const first = (await stored(made, position)).plain();
      assert.deepEqual(first, Files.of(starter).plain());
      await store.startFrom(first, "Maker");
      await eventually("the new start", () => witness.states.includes("other epoch"));
      assert.deepEqual((await stored(made)).plain(), first);
    });
  });

  test("uploads are limited in type and size, and are never served as a page", async () => {
    const made = await makeProject(await startServer());
    const upload = async (bytes: Uint8Array) =>
      (await call(made, made.keys.writer, "POST", made.store.path("assets"), bytes)).status;
    assert.equal(await upload(Buffer.from("<svg onload='alert(1)'/>")), 415);
    assert.equal(await upload(Buffer.concat([png, Buffer.alloc(4 << 20)])), 413);
    const hash = await made.store.addAsset(new Uint8Array(Buffer.concat([png, Buffer.from("<script>")])));
    const { headers } = await call(made, made.keys.reader, "GET", made.store.path(`assets?hash=${hash}`));
    assert.equal(headers.get("content-type"), "application/octet-stream");
    assert.equal(headers.get("x-content-type-options"), "nosniff");
    assert.match(headers.get("content-disposition") ?? "", /^attachment/);
  });

  test("only a pack that passes the server's check is published, and the operator can remove it", async () => {
    const made = await makeProject(await startServer());
    const { server, store } = made;
    const publish = (zip: Uint8Array) => store.api.json<{ id: string }>("POST", store.path("publications"), zip);
    const withFile = (path: string, text: string) => zipOfTexts([...starter, { path, text }]);
    await assert.rejects(publish(withFile("more.toml", "[monster.x]\nlike = 'nobody'")), /more\.toml:2.*nobody/);
    await assert.rejects(publish(withFile("../outside.toml", "")), { reason: "has_problems" });
    await assert.rejects(publish(withFile("assets/page.png", "<html>")), /page\.png/);
    await assert.rejects(publish(zipSync({ "bomb.toml": new Uint8Array(70 << 20) })), { reason: "has_problems" });
    await assert.rejects(publish(Buffer.from("no zip")), { reason: "has_problems" });

    const { id } = await publish(zipOfTexts(starter));
    const { key } = await new Api(new URL(server.url)).json<{ key: string }>("POST", "keys");
    const campaigns = async () => JSON.stringify(await new Api(new URL(server.url), key).json("GET", "campaigns"));
    assert.ok((await campaigns()).includes(id));
    assert.deepEqual(await new Api(server.workshop).bytes("GET", `gallery/${id}`), zipOfTexts(starter));
    assert.equal((await call(made, made.keys.writer, "DELETE", `gallery/${id}`)).status, 403);
    const printed = execFileSync(arkanum, ["serve", "--data", server.data, "--operator-key"], { encoding: "utf8" });
    const operator = new Api(server.workshop, /#operator\/(\w+)/.exec(printed)?.[1]);
    await operator.bytes("DELETE", `gallery/${id}`);
    assert.ok(!(await campaigns()).includes(id));
    await operator.bytes("DELETE", `projects/${made.id}`);
    await assert.rejects(store.api.bytes("GET", `projects/${made.id}`), { reason: "no_access" });
  });
});
