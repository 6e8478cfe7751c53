// Giving the player a file or a link.
import { button, make } from "./dom.ts";
import type { Notices } from "./notices.ts";
import type { Say } from "./words.ts";

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies the link if the browser allows, and shows it either way. */
export async function share(link: string, notices: Notices, say: Say): Promise<void> {
  const field = Object.assign(make("input", ""), { value: link, readOnly: true });
  field.setAttribute("aria-label", say("page.link.name"));
  field.addEventListener("focus", () => field.select());
  const copyByHand = () => {
    field.select();
    // Over plain HTTP there is no other way to the clipboard.
    if (document.execCommand("copy")) notices.show({ subject: "link", text: say("page.link.copied"), lasts: 4 });
  };
  const offer = () => navigator.share({ url: link }).catch(() => {});
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  notices.show({
    subject: "link",
    text: say(isCopied ? "page.link.copied" : "page.link.ready"),
    lasts: isCopied ? 12 : "until_closed",
    controls: [
      field,
      !isCopied && button("main", copyByHand, say("page.link.copy")),
      "share" in navigator && button("", offer, say("page.link.share")),
    ],
  });
}
