// "Copy digest". The helper writes the Markdown, and the panel only chooses the quotes.

import type { Digest, Pick } from "../../contract/comments.ts";
import { el } from "../dom.ts";
import { t } from "../text.ts";
import { button, icon } from "./view.ts";

const CONFIRMATION_MS = 2000;

/** Pages on plain http and embedded frames have no clipboard interface, but may still answer a copy command. */
function copyByCommand(text: string): boolean {
  function supply(event: ClipboardEvent): void {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("copy", supply, { capture: true });
  const copied = document.execCommand("copy");
  removeEventListener("copy", supply, { capture: true });
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

export function drawCopyDigest(digest: Digest, picks: Pick[]): HTMLElement {
  const label = el("span", { "aria-live": "polite" }, t("copyDigest"));
  async function onclick(): Promise<void> {
    const markdown = [digest.text.head, ...picks.map((pick) => digest.text.quotes[pick.id])].join("\n\n");
    label.textContent = t((await copy(markdown)) ? "digestCopied" : "digestNotCopied");
    setTimeout(() => label.replaceChildren(t("copyDigest")), CONFIRMATION_MS);
  }
  return button("digest", { class: "button quiet", onclick }, icon("copy"), label);
}
