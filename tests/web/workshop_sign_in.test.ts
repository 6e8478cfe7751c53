// Signing in, against a real OpenID Connect provider on loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { after } from "node:test";
import { loadOpenIdProvider } from "../../src/web/site/packages.ts";
import { Api } from "../../src/web/workshop/sync/api.ts";
import type { Author } from "./support/author.ts";
import type { Server } from "./support/server.ts";
import { scratchFolder } from "./support/terminal.ts";
import { workshopTest } from "./support/workshop_suite.ts";

const host = createServer();
after(() => host.close().closeAllConnections());

/** It insists on PKCE, and signs in whoever `account.name` is without a form. */
async function addProvider(server: Server, account: { name: string }): Promise<void> {
  await once(host.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(host.address() as AddressInfo).port}`;
  const Provider = await loadOpenIdProvider();
  const provider = new Provider(issuer, {
    clients: [{ client_id: "arkanum", client_secret: "a secret: 100% & more", redirect_uris: [server.workshop.href] }],
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
  });
  const answer = provider.callback();
  host.on("request", async (request, response) => {
    if (!request.url?.startsWith("/interaction/")) return answer(request, response);
    const grant = new provider.Grant({ accountId: account.name, clientId: "arkanum" });
    grant.addOIDCScope("openid");
    const result = { login: { accountId: account.name }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  });
  const file = join(scratchFolder(), "providers.toml");
  writeFileSync(
    file,
    `[[provider]]\nname = "School"\nissuer = "${issuer}"\nclient_id = "arkanum"\nclient_secret = "a secret: 100% & more"\n`,
  );
  await server.kill();
  server.options = ["--sign-in", file];
  await server.start();
}

async function signIn(author: Author, server: Server): Promise<void> {
  await author.page.goto(server.workshop.href);
  await author.click("Sign in with School");
  await author.page.getByRole("button", { name: "Sign out" }).waitFor();
}

workshopTest(
  "an account finds its projects on another device, and a stolen or replayed answer signs nobody in",
  async ({ enter, open, server }) => {
    const account = { name: "ana" };
    await addProvider(server, account);
    await signIn(await enter("owner", "Ana"), server);
    const elsewhere = await open(server.workshop);
    await signIn(elsewhere, server);
    await elsewhere.page.getByRole("link", { name: "The Well" }).click();
    await elsewhere.page.fill("dialog input", "Ana");
    await elsewhere.click("Enter");
    await elsewhere.page.getByRole("button", { name: "New file" }).waitFor();

    account.name = "boris";
    const stranger = await open(server.workshop);
    await signIn(stranger, server);
    assert.equal(await stranger.page.locator(".card").count(), 0);

    const api = new Api(server.workshop);
    const begin = () => api.json<{ url: string; ticket: string }>("POST", "sign-ins", { provider: "School" });
    const answerTo = async (url: string) => {
      const [back] = await Promise.all([stranger.page.waitForRequest(/\/workshop\/\?/), stranger.page.goto(url)]);
      const query = new URL(back.url()).searchParams;
      await stranger.page.getByText("Signing in has failed").waitFor();
      return { state: query.get("state"), code: query.get("code"), issuer: query.get("iss") };
    };
    const refused = (back: object) => assert.rejects(api.json("POST", "session", back), { reason: "sign_in_failed" });
    const [first, second, third, fourth] = [await begin(), await begin(), await begin(), await begin()];
    const asked = new URL(first.url).searchParams;
    assert.equal(asked.get("code_challenge_method"), "S256");
    const stolen = await answerTo(first.url);
    await refused({ ...stolen, ticket: second.ticket });
    // With the thief's own state, only PKCE stands in the way.
    await refused({ ...stolen, ticket: third.ticket, state: new URL(third.url).searchParams.get("state") });
    await refused({ ...(await answerTo(fourth.url.replace(/nonce=\w+/, "nonce=other"))), ticket: fourth.ticket });
    const honest = await begin();
    const back = { ...(await answerTo(honest.url)), ticket: honest.ticket };
    assert.ok((await api.json<{ token: string }>("POST", "session", back)).token);
    await refused(back);
  },
);
