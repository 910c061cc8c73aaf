/** Yields to the page's event loop. Timers are throttled to one a second in a background tab. */
export function yieldToPage(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
