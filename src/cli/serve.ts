import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { offerRelay } from './relay';

/** A browser keeps campaigns by address, so the port must not wander. */
const USUAL_PORT = 4747;

/** Serves the built app and its relay, and gives its address. */
export async function serve(folder: string, host: string, port = USUAL_PORT): Promise<string> {
  const server = createServer(sirv(folder, { etag: true, maxAge: 0 })).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use. Stop what is using it, or choose another with --port.`, {
      cause: error,
    });
  }
  offerRelay(server);
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}
