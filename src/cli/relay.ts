import type { Server } from 'node:http';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';

const LARGEST_MESSAGE = 64 * 1024;
const MOST_TOPICS = 100;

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

/** y-webrtc's signalling protocol, at /relay. It passes messages on, and can read none of them. */
export function offerRelay(server: Server): void {
  const listeners = new Map<WebSocket, Set<string>>();
  new WebSocketServer({ server, path: '/relay', maxPayload: LARGEST_MESSAGE }).on('connection', (socket) => {
    const topics = new Set<string>();
    listeners.set(socket, topics);
    socket.on('close', () => listeners.delete(socket));
    socket.on('error', () => socket.terminate());
    socket.on('message', (data: Buffer) => {
      const { success, output: message } = v.safeParse(MessageText, data.toString());
      if (!success) return;
      if (message.type === 'ping') return socket.send(JSON.stringify({ type: 'pong' }));
      if (message.type === 'publish') {
        for (const [other, heard] of listeners) if (heard.has(message.topic)) other.send(data.toString());
        return;
      }
      for (const topic of message.topics) {
        if (message.type === 'unsubscribe') topics.delete(topic);
        else if (topics.size < MOST_TOPICS) topics.add(topic);
      }
    });
  });
}
