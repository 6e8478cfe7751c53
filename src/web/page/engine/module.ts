// The WebAssembly module, as a way to send it messages and to hear its own.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { encode as encodeQr } from "uqr";
import { gunzip, gzip, listZip, unzip } from "./compression.ts";
import type { Bytes, Handlers, Send } from "./messages.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  ark_reserve(size: number): number;
  ark_handle(jsonSize: number): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Streaming needs the right content type, which not every static host gives. */
export async function compile(request: Promise<Response>) {
  const response = await request;
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(
    response.headers.get("Content-Type") === headers["Content-Type"]
      ? response
      : new Response(response.body, { headers }),
  );
}

export async function instantiate(module: WebAssembly.Module, handlers: Handlers): Promise<Send> {
  // Addresses come as signed numbers, and the memory moves when it grows.
  const view = (address: number, size: number) => new Uint8Array(exports.memory.buffer, address >>> 0, size >>> 0);
  const give = (bytes: Uint8Array | undefined) => {
    if (bytes) view(exports.ark_reserve(bytes.length), bytes.length).set(bytes);
    return bytes !== undefined;
  };
  const env = {
    page_tell(json: number, jsonSize: number, bytes: number, size: number) {
      const message: object = JSON.parse(decoder.decode(view(json, jsonSize)));
      for (const [tag, fields] of Object.entries(message)) {
        const handler = handlers[tag as keyof Handlers] as ((fields: unknown, bytes: Bytes) => void) | undefined;
        handler?.(fields, view(bytes, size).slice());
      }
    },
    page_time_zone: () => -60 * new Date().getTimezoneOffset(),
    page_gzip: (bytes: number, size: number, isTight: number) => give(gzip(view(bytes, size), isTight !== 0)),
    page_gunzip: (bytes: number, size: number, limit: number) => give(gunzip(view(bytes, size), limit >>> 0)),
    page_list_zip(zip: number, size: number, most: number) {
      const entries = listZip(view(zip, size), most);
      return give(entries && encoder.encode(JSON.stringify(entries)));
    },
    page_unzip: (zip: number, size: number, index: number) => give(unzip(view(zip, size), index)),
    page_qr_code(text: number, size: number) {
      const { data } = encodeQr(decoder.decode(view(text, size)), { border: 0 });
      return give(
        encoder.encode(data.map((row) => `${row.map((isDark) => (isDark ? "#" : " ")).join("")}\n`).join("")),
      );
    },
  };
  // It is given no folder, so it reaches no file.
  const errors = ConsoleStdout.lineBuffered((line) => console.error(line));
  const wasi = new WASI([], [], [new OpenFile(new File([])), errors, errors], { debug: false });
  const instance = await WebAssembly.instantiate(module, { env, wasi_snapshot_preview1: wasi.wasiImport });
  const exports = instance.exports as unknown as Exports;
  wasi.initialize({ exports });

  return (tag, message, bytes = "") => {
    const json = encoder.encode(JSON.stringify({ [tag]: message }));
    const body = typeof bytes === "string" ? encoder.encode(bytes) : bytes;
    const room = view(exports.ark_reserve(json.length + body.length), json.length + body.length);
    room.set(json);
    room.set(body, json.length);
    if (!exports.ark_handle(json.length)) throw new TypeError(`the game cannot read this "${tag}" message`);
  };
}
