// What a file of tests shares: one browser and one host.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Browser, BrowserContext } from "../../../src/web/site/packages.ts";
import { type Device, desktop, launch, newProfile } from "./browser.ts";
import { type Host, startHost } from "./host.ts";
import { Tab } from "./tab.ts";

export interface Visit {
  host: Host;
  profile: BrowserContext;
  /** A new tab of the profile, once it shows the game. The URL is the host's unless one is given. */
  open(url?: string): Promise<Tab>;
  blank(): Promise<Tab>;
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** A test in a profile of its own. It also fails if a tab is left with `problems`. */
export function browserTest(name: string, body: (visit: Visit) => Promise<void>, device: Device = desktop): void {
  test(name, async () => {
    browser ??= launch();
    const profile = await newProfile(await browser, device);
    const host = await startHost();
    const tabs: Tab[] = [];
    const blank = async () => {
      const tab = await Tab.blank(profile);
      tabs.push(tab);
      return tab;
    };
    const open = async (url = host.url) => {
      const tab = await blank();
      await tab.visit(url);
      return tab;
    };
    try {
      await body({ host, profile, open, blank });
      assert.deepEqual(
        tabs.flatMap(({ problems }) => problems),
        [],
      );
    } finally {
      await profile.close();
      await host.close();
    }
  });
}
