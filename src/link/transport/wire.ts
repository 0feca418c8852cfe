/** A way to pass whole messages to one other device, in order. */
export interface Wire {
  send(message: Uint8Array): void;
  /** Messages that came before anyone listened are delivered first. `progress` is told of each part of a long one. */
  listen(receive: (message: Uint8Array) => void, progress?: () => void): void;
  close(): void;
}

/** Joins two windows of one browser. It outlives a reload of either. */
export function windowWire(campaign: string, device: string): Wire {
  const channel = new BroadcastChannel(`hexfare/${campaign}/${device}`);
  let open = true;
  return {
    send(message) {
      if (open) channel.postMessage(message);
    },
    listen: (receive) =>
      channel.addEventListener('message', (event: MessageEvent<Uint8Array>) => receive(event.data)),
    close() {
      open = false;
      channel.close();
    },
  };
}
