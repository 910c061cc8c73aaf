// "Copy digest". The helper writes it as rich and as plain text, and the panel only chooses the quotes.

import type { Pick } from "../../contract/comments.ts";
import { el } from "../dom.ts";
import { t } from "../text.ts";
import type { Reading } from "./reading.ts";
import { button, icon } from "./view.ts";

const CONFIRMATION_MS = 2000;

/** The text for each media type. */
type ClipboardContent = [type: string, text: string][];

/** Pages on plain http and embedded frames have no clipboard interface, but may still answer a copy command. */
function copyByCommand(content: ClipboardContent): boolean {
  function supply(event: ClipboardEvent): void {
    for (const [type, text] of content) event.clipboardData?.setData(type, text);
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("copy", supply, { capture: true });
  const copied = document.execCommand("copy");
  removeEventListener("copy", supply, { capture: true });
  return copied;
}

async function copy(content: ClipboardContent): Promise<boolean> {
  try {
    const blobs = content.map(([type, text]) => [type, new Blob([text], { type })]);
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    return true;
  } catch {
    return copyByCommand(content);
  }
}

export function drawCopyDigest(digest: Reading["digest"], picks: Pick[]): HTMLElement {
  const label = el("span", { class: "wide-only", "aria-live": "polite" }, t("copyDigest"));
  const joined = ({ head, quotes }: typeof digest.text) => [head, ...picks.map(({ id }) => quotes[id])].join("\n\n");
  async function onclick(): Promise<void> {
    const isCopied = await copy([
      ["text/html", joined(digest.html)],
      ["text/plain", joined(digest.text)],
    ]);
    label.textContent = t(isCopied ? "digestCopied" : "digestNotCopied");
    label.className = "";
    setTimeout(() => Object.assign(label, { textContent: t("copyDigest"), className: "wide-only" }), CONFIRMATION_MS);
  }
  return button("digest", { class: "button quiet", title: t("copyDigest"), onclick }, icon("copy"), label);
}
