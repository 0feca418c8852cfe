import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { filesIn } from './files';
import { createRelay, type UpgradeListener } from './relay';

/** A browser keeps campaigns by address, so the port must not wander. */
const USUAL_PORT = 4747;
const MOST_CONNECTIONS = 1000;
/** A connection on which nothing moves for this long is closed. */
export const IDLE_MS = 30_000;

export function withRelay(server: HttpServer, relay: UpgradeListener): HttpServer {
  return server.setTimeout(IDLE_MS).on('upgrade', relay);
}

export function portOf(server: Server): number {
  return (server.address() as AddressInfo).port;
}

export async function listen(server: Server, host: string, port = USUAL_PORT): Promise<Server> {
  server.maxConnections = MOST_CONNECTIONS;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use. Stop what is using it, or choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose another with --port.`,
      EADDRNOTAVAIL: `${host} is not one of this computer’s addresses.`,
    };
    const reason = reasons[(error as NodeJS.ErrnoException).code ?? ''];
    throw reason ? new Error(reason, { cause: error }) : error;
  }
  // A connection that cannot be accepted, for want of file handles say, must not end the others.
  return server.on('error', ({ message }) => console.error(`hexfare: ${message}`));
}

/** Serves the built app and its relay over plain HTTP. */
export function serve(folder: string, host: string, port?: number): Promise<Server> {
  return listen(withRelay(createServer(filesIn(folder)), createRelay()), host, port);
}
