import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';

const LARGEST_MESSAGE = 64 * 1024;
const MOST_TOPICS = 100;
/** Twenty full tables. */
export const MOST_CLIENTS = 240;
/** Pairing messages are under a kilobyte each, so a client this far behind has stopped reading. */
const MOST_UNSENT_BYTES = 256 * 1024;
/** A client that has not answered one ping by the next is dropped. */
export const PING_MS = 15_000;

const Topic = v.pipe(v.string(), v.maxLength(200));
const MessageText = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({ type: v.picklist(['subscribe', 'unsubscribe']), topics: v.array(Topic) }),
    v.object({ type: v.literal('publish'), topic: Topic, data: v.unknown() }),
    v.object({ type: v.literal('ping') }),
  ]),
);

export type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

function dropIfBehind(client: WebSocket): void {
  if (client.bufferedAmount > MOST_UNSENT_BYTES) client.terminate();
}

function send(client: WebSocket, text: string): void {
  client.send(text);
  dropIfBehind(client);
}

/** A phone that leaves the Wi-Fi closes nothing. */
function dropWhenSilent(client: WebSocket): void {
  let answered = true;
  const timer = setInterval(() => {
    if (!answered) return client.terminate();
    answered = false;
    client.ping();
  }, PING_MS);
  client.on('pong', () => (answered = true));
  client.on('close', () => clearInterval(timer));
}

/** y-webrtc's signalling protocol, at /relay. It passes sealed messages on, and opens none. */
export function createRelay(): UpgradeListener {
  const listeners = new Map<WebSocket, Set<string>>();
  const server = new WebSocketServer({
    noServer: true,
    path: '/relay',
    maxPayload: LARGEST_MESSAGE,
    verifyClient: (_, decide) => decide(listeners.size < MOST_CLIENTS, 503),
  });

  function welcome(client: WebSocket): void {
    const topics = new Set<string>();
    listeners.set(client, topics);
    dropWhenSilent(client);
    client.on('close', () => listeners.delete(client));
    client.on('error', () => client.terminate());
    // The library has queued a pong.
    client.on('ping', () => dropIfBehind(client));
    client.on('message', (data: Buffer) => {
      const text = data.toString();
      const { success, output: message } = v.safeParse(MessageText, text);
      if (!success) return;
      if (message.type === 'ping') return send(client, JSON.stringify({ type: 'pong' }));
      if (message.type === 'publish') {
        for (const [other, heard] of listeners) if (heard.has(message.topic)) send(other, text);
        return;
      }
      for (const topic of message.topics) {
        if (message.type === 'unsubscribe') topics.delete(topic);
        else if (topics.size < MOST_TOPICS) topics.add(topic);
      }
    });
  }

  return (request, socket, head) => server.handleUpgrade(request, socket, head, welcome);
}
