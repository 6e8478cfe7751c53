// The module's links to rooms, and its requests to a server.

import type { Bytes, Handlers, Send, ToModule, ToPage } from "./messages.ts";

const decoder = new TextDecoder();

async function request(wanted: ToPage["fetch"], body: Bytes, cancelled: AbortSignal) {
  const posts = wanted.method === "post";
  const response = await fetch(wanted.url, {
    method: posts ? "POST" : "GET",
    headers: wanted.key ? { Authorization: `Bearer ${wanted.key}` } : {},
    body: posts ? body : null,
    redirect: "error",
    cache: "no-store",
    signal: cancelled,
  });
  return { response, bytes: new Uint8Array(await response.arrayBuffer()) };
}

export function networkHandlers(send: Send): Handlers {
  const sockets = new Map<number, WebSocket>();
  const calls = new Map<number, AbortController>();

  async function call(wanted: ToPage["fetch"], body: Bytes) {
    const controller = new AbortController();
    calls.set(wanted.call, controller);
    const timer = setTimeout(() => controller.abort(), wanted.seconds * 1000);
    let answer: Omit<ToModule["fetched"], "call">;
    let content: Uint8Array | string = "";
    try {
      const { response, bytes } = await request(wanted, body, controller.signal);
      const wait = Number.parseInt(response.headers.get("Retry-After") ?? "", 10);
      if (bytes.length > wanted.most_bytes) answer = { trouble: "too_large" };
      else [answer, content] = [{ status: response.status, retry_after: wait > 0 ? wait | 0 : 0 }, bytes];
    } catch (error) {
      answer = { trouble: controller.signal.aborted ? "timed_out" : "unreachable" };
      content = error instanceof Error ? error.message : "";
    }
    clearTimeout(timer);
    if (calls.delete(wanted.call)) send("fetched", { call: wanted.call, ...answer }, content);
  }

  return {
    connect({ link, url }) {
      let socket: WebSocket;
      try {
        socket = new WebSocket(url);
      } catch (error) {
        queueMicrotask(() => send("link", { link, news: "closed" }, String(error)));
        return;
      }
      sockets.set(link, socket);
      socket.onopen = () => send("link", { link, news: "connected" });
      socket.onmessage = (event) => send("link", { link, news: "received" }, String(event.data));
      socket.onclose = (event) => {
        sockets.delete(link);
        send("link", { link, news: "closed" }, `WebSocket ${event.code}`);
      };
    },
    send({ link }, bytes) {
      const socket = sockets.get(link);
      if (socket?.readyState === WebSocket.OPEN) socket.send(decoder.decode(bytes));
    },
    close: ({ link }) => sockets.get(link)?.close(),
    fetch: (wanted, body) => void call(wanted, body),
    cancel_fetch({ call }) {
      calls.get(call)?.abort();
      calls.delete(call);
    },
  };
}
