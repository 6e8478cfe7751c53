// The packages that the tests use. They are installed here, where tests/web would not find them by name.
export { default as axe } from "axe-core";
export { build as bundle } from "esbuild";
export { unzipSync, zipSync } from "fflate";
export { create as openFont } from "fontkit";
export { type Browser, type BrowserContext, type CDPSession, chromium, type Page } from "playwright-core";
export { parse as parseToml } from "smol-toml";
export const loadOpenIdProvider = async () => (await import("oidc-provider")).default;
export { default as NodeWebSocket } from "ws";
export * as Y from "yjs";
