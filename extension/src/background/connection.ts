// One helper process, from its start to its end. This is the only place that speaks native messaging.

import { type FromHelper, PROTOCOL, type ToHelper } from "../contract/messages.ts";
import type { HelperFault, HelperState } from "../shared/messages.ts";

const HOST = "org.gistmark.helper";
/** Long enough for a first start under a virus scanner. After it, the page is told that the helper cannot start. */
const GREETING_MS = 30_000;

export type JobMessage = Extract<FromHelper, { job: string | null }>;

export class Connection {
  onMessage: (message: JobMessage) => void = () => {};
  onClose: () => void = () => {};

  private readonly port = chrome.runtime.connectNative(HOST);
  private readonly greeting = Promise.withResolvers<HelperState>();
  private readonly deadline = setTimeout(() => this.close(), GREETING_MS);
  private parts: string[] = [];
  private open = true;

  /** Settles once the helper has answered, or has failed to. */
  readonly state = this.greeting.promise;

  constructor() {
    this.port.onMessage.addListener((message) => this.receive(message));
    this.port.onDisconnect.addListener(() => this.close({ state: faultOf(this.port) }));
    this.send({ type: "hello", protocol: PROTOCOL });
  }

  /** Throws if the message is past the browser's size limit. */
  send(message: ToHelper): void {
    if (this.open) this.port.postMessage(message);
  }

  /** Ends the helper by closing its input. Callers still waiting for its `hello` receive `state`. */
  close(state: HelperState = { state: "cannot-start" }): void {
    if (!this.open) return;
    this.open = false;
    clearTimeout(this.deadline);
    this.port.disconnect();
    this.greeting.resolve(state);
    this.onClose();
  }

  private receive(message: FromHelper): void {
    if (message.type === "part") {
      this.parts.push(message.text);
      if (message.last) this.receive(JSON.parse(this.parts.splice(0).join("")));
    } else if (message.type === "hello" && message.protocol === PROTOCOL) {
      clearTimeout(this.deadline);
      const { version, encoder, settings_error: settingsError } = message;
      this.greeting.resolve({ state: "ready", version, encoder, settingsError });
    } else if (message.type === "hello" || (message.type === "error" && message.code === "version-mismatch")) {
      this.close({ state: "version-mismatch" });
    } else {
      this.onMessage(message);
    }
  }
}

/** Browsers report why the port closed only as text: Chromium in `lastError`, Firefox on the port. */
function faultOf(port: chrome.runtime.Port & { error?: Error }): HelperFault {
  const reason = chrome.runtime.lastError?.message ?? port.error?.message ?? "";
  return /not found|forbidden|no such native application/i.test(reason) ? "not-registered" : "cannot-start";
}
