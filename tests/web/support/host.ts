// A plain static host on loopback, as anyone might put the site on.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { rootFolder } from "../../../src/web/site/sources.ts";

/** The site under test. */
export const siteFolder = resolve(rootFolder, process.env.ARKANUM_SITE ?? "build/web");

const types: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

export interface Host {
  url: string;
  /** The same site under a name that browsers do not trust, as on a home network. */
  plainUrl: string;
  /** May be changed, for a new version. */
  folder: string;
  /** Paths that match get a 404. */
  missing?: RegExp;
  /** While it is set, every connection is cut. */
  isDown: boolean;
  sent: { path: string; bytes: number }[];
  close(): Promise<void>;
}

export async function startHost(folder = siteFolder, prefix = "/some/path/"): Promise<Host> {
  if (!existsSync(join(folder, "index.html"))) throw new Error(`There is no site in ${folder}. Try \`./run web\`.`);
  const server = createServer((request, response) => {
    if (host.isDown) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", host.url);
    const path = pathname.slice(prefix.length) || "index.html";
    const file = join(host.folder, path);
    const isThere = pathname.startsWith(prefix) && statSync(file, { throwIfNoEntry: false })?.isFile();
    if (!isThere || host.missing?.test(path)) return void response.writeHead(404).end();
    const isCompressed = /\bbr\b/.test(String(request.headers["accept-encoding"])) && existsSync(`${file}.br`);
    const body = readFileSync(isCompressed ? `${file}.br` : file);
    host.sent.push({ path, bytes: body.length });
    if (isCompressed) response.setHeader("Content-Encoding", "br");
    response.writeHead(200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address() as AddressInfo;
  const host: Host = {
    url: `http://127.0.0.1:${port}${prefix}`,
    plainUrl: `http://home.test:${port}${prefix}`,
    folder,
    isDown: false,
    sent: [],
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
  return host;
}
