import { readdir, readFile } from 'node:fs/promises';
import { createServer as createHttpServer, type IncomingMessage, type RequestListener } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { createServer, type Server, type Socket } from 'node:net';
import { basename, join } from 'node:path';
import { LAN_ADDRESSES_FILE, LAN_META } from '../link/relay/lan-page';
import { answerError, filesIn } from './files';
import { createRelay } from './relay';
import { IDLE_MS, listen, withRelay } from './serve';

/** The first byte of a TLS connection. */
const TLS_HANDSHAKE = 0x16;
const NEVER_STORED = { 'Cache-Control': 'no-store' };

export interface LanOptions {
  /** The interface to listen on. */
  host: string;
  port?: number;
  addresses(): string[];
  /** The key and certificate for one of this computer's addresses, as PEM. */
  certificate(address: string): Promise<string>;
}

export function lanUrl(address: string, port: number): string {
  return `https://${address}:${port}/`;
}

function pathOf({ url = '' }: IncomingMessage): string {
  return url.replace(/\?.*/, '');
}

/**
 * Tells the app that it was served under this computer's own certificate. A browser keeps no files from there, so the
 * page fetches every script at once, and then outlives a loss of Wi-Fi.
 */
async function lanPage(folder: string): Promise<string> {
  const [page, files] = await Promise.all([
    readFile(join(folder, 'index.html'), 'utf8'),
    readdir(folder, { recursive: true }),
  ]);
  const links = files
    .filter((file) => /^assets.[\w.-]+\.js$/.test(file))
    .map((file) => `<link rel="modulepreload" fetchpriority="low" href="./assets/${basename(file)}" />`);
  return page.replace('</head>', `<meta name="${LAN_META}" content="on" />${links.join('')}</head>`);
}

function markingThePage(folder: string, files: RequestListener): RequestListener {
  return (request, response) => {
    if (!['/', '/index.html'].includes(pathOf(request))) return files(request, response);
    lanPage(folder).then(
      (page) =>
        response
          .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' })
          .end(page),
      () => answerError(response, { statusCode: 404 }),
    );
  };
}

/**
 * Serves the app and its relay over HTTPS. The same port answers plain HTTP too: as `serve` does for
 * localhost, whose campaigns are kept under that address, and with a redirect for any other.
 */
export function serveLan(folder: string, options: LanOptions): Promise<Server> {
  const [files, relay] = [filesIn(folder), createRelay()];

  const app: RequestListener = (request, response) => {
    const { localAddress, localPort = 0 } = request.socket;
    if (localAddress !== '127.0.0.1' || pathOf(request) !== `/${LAN_ADDRESSES_FILE}`)
      return files(request, response);
    response
      .writeHead(200, { 'Content-Type': 'application/json', ...NEVER_STORED })
      .end(JSON.stringify(options.addresses().map((address) => lanUrl(address, localPort))));
  };
  const local = withRelay(createHttpServer(app), relay);
  const redirecting = createHttpServer(({ socket: { localAddress = '', localPort = 0 } }, response) =>
    response.writeHead(307, { Location: lanUrl(localAddress, localPort), ...NEVER_STORED }).end(),
  ).setTimeout(IDLE_MS);

  const secure = new Map<string, Promise<Server>>();
  async function secureServer(address: string): Promise<Server> {
    const pem = await options.certificate(address);
    const settings = { key: pem, cert: pem, handshakeTimeout: IDLE_MS };
    return withRelay(createHttpsServer(settings, markingThePage(folder, app)), relay);
  }

  async function handOver(socket: Socket): Promise<void> {
    const first = socket.read() as Buffer | null;
    const address = socket.localAddress;
    if (!first || !address) return void socket.destroy();
    socket.unshift(first);
    let server: Server | undefined = address === '127.0.0.1' ? local : redirecting;
    if (first[0] === TLS_HANDSHAKE) {
      if (!secure.has(address)) secure.set(address, secureServer(address));
      server = await secure.get(address)?.catch(() => void secure.delete(address));
    }
    if (!server || socket.destroyed) return void socket.destroy();
    server.emit('connection', socket);
  }

  const front = createServer({ noDelay: true }, (socket) => {
    const silence = setTimeout(() => socket.destroy(), IDLE_MS);
    socket.on('error', () => socket.destroy());
    socket.once('close', () => clearTimeout(silence));
    socket.once('readable', () => {
      clearTimeout(silence);
      void handOver(socket);
    });
  });
  return listen(front, options.host, options.port);
}
