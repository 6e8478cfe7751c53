// Starts Chromium, with the screens that the tests use.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContext, chromium } from "../../../src/web/site/packages.ts";

export type Device = NonNullable<Parameters<Browser["newContext"]>[0]>;

export const desktop: Device = { viewport: { width: 1280, height: 720 } };
export const phone: Device = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const phoneOnItsSide: Device = { ...phone, viewport: { width: 640, height: 360 } };

function chromiumPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM ?? found;
  if (!path) throw new Error("Chromium is not on the PATH. Install it, or name it in CHROMIUM.");
  return path;
}

/** It can reach nothing but this computer. */
export function launchOptions(...args: string[]) {
  const hosts = "MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  return {
    executablePath: chromiumPath(),
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", `--host-resolver-rules=${hosts}`, ...args],
  };
}

export function launch(...args: string[]): Promise<Browser> {
  return chromium.launch(launchOptions(...args));
}

/** A profile of its own, with empty storage. Keeping the site for offline use takes time, so a test must ask for it. */
export function newProfile(browser: Browser, device: Device): Promise<BrowserContext> {
  return browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...device });
}
