import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect as connectTls } from 'node:tls';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { certificateFor } from '../../../src/cli/certificate';
import { MOST_CLIENTS, PING_MS } from '../../../src/cli/relay';
import { portOf, serve } from '../../../src/cli/serve';
import { serveLan } from '../../../src/cli/serve-lan';

// An exception that would end the real process is an unhandled error here, and fails the run.

const HOST = '127.0.0.1';
const TEXT = 'abcdefghijklmnopqrstuvwxyz'.repeat(2);
let home: string;
let app: string;
let server: Server;
let ca: string;
const clients: WebSocket[] = [];

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), 'hexfare-'));
  mkdirSync(join((app = join(home, 'app')), 'assets'), { recursive: true });
  writeFileSync(join(app, 'index.html'), '<head></head>');
  writeFileSync(join(app, 'a.txt'), TEXT);
  writeFileSync(join(app, 'empty.txt'), '');
  writeFileSync(join(app, 'large.bin'), Buffer.alloc(2_000_000));
  writeFileSync(join(home, 'outside.txt'), 'PRIVATE');
  ca = (await certificateFor(HOST, home)).pem;
});
afterEach(() => {
  vi.useRealTimers();
  for (const client of clients.splice(0)) client.terminate();
  server.close();
  rmSync(home, { recursive: true });
});

const lan = (host = HOST) =>
  serveLan(app, { host, port: 0, addresses: () => ['192.0.2.7'], certificate: async () => ca });
const dial = (tls: boolean, host = HOST): Socket =>
  tls ? connectTls({ port: portOf(server), host, ca }) : connect(portOf(server), host);

/** Gives all that the server says before it hangs up, or before `patience` runs out. */
function exchange(socket: Socket, bytes: string | Uint8Array, patience = 5000): Promise<string> {
  let heard = '';
  socket.on('data', (data) => (heard += data.toString('latin1'))).on('error', () => undefined);
  socket.setTimeout(patience, () => socket.destroy()).write(bytes);
  return new Promise((resolve) => socket.on('close', () => resolve(heard)));
}

const request = (target: string, headers: string[] = [], method = 'GET') =>
  [`${method} ${target} HTTP/1.1`, 'Host: table', ...headers, 'Connection: close', '', ''].join('\r\n');

const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
];
const bound = fc.oneof(fc.nat(70), fc.constantFrom('', '-1', 'x', '1e3', '9'.repeat(25)));
const range = fc
  .array(fc.tuple(bound, bound), { minLength: 1, maxLength: 3 })
  .map((spans) => `Range: bytes=${spans.map((span) => span.join('-')).join(',')}`);
const oddTarget = fc
  .array(
    fc.constantFrom(
      ...String.raw`/ // .. %2e%2e %2f % %00 %ff %E0%A4%A \ ? # http:// [ : @ * é`.split(' '),
      ...'a.txt outside.txt assets relay __proto__'.split(' '),
      'x'.repeat(300),
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(''));
const oddRequest = fc
  .tuple(
    fc.oneof(
      fc.constantFrom('/', '/a.txt', '/empty.txt', '/large.bin', '/relay', '/assets', '/../outside.txt'),
      oddTarget,
      oddTarget.map((target) => `/${target}`),
      oddTarget.map((target) => `http://${target}`),
    ),
    fc.oneof(
      range.map((header) => [header]),
      fc.constant(UPGRADE),
      fc.subarray([...UPGRADE, 'Sec-WebSocket-Protocol: ,', 'If-Range: x', 'If-Match: "', 'Expect: x']),
    ),
    fc.constantFrom('GET', 'GET', 'GET', 'HEAD', 'POST', 'CONNECT', 'OPTIONS'),
  )
  .map((parts) => request(...parts));
const anyRequest = fc.oneof(
  oddRequest,
  fc
    .tuple(fc.constantFrom('/a.txt', '/empty.txt', '/large.bin'), range)
    .map(([target, header]) => request(target, [header])),
);

describe.each([
  { name: 'serve', start: () => serve(app, HOST, 0), tls: false },
  { name: 'serve --lan, on localhost', start: lan, tls: false },
  { name: 'serve --lan, over TLS', start: lan, tls: true },
])('$name', ({ start, tls }) => {
  beforeEach(async () => void (server = await start()));
  const get = (target: string, ...headers: string[]) => exchange(dial(tls), request(target, headers));

  async function client(topic?: string, options = {}) {
    const made = new WebSocket(`${tls ? 'wss' : 'ws'}://${HOST}:${portOf(server)}/relay`, { ca, ...options });
    clients.push(made.on('error', () => undefined));
    await once(made, 'open');
    if (topic) made.send(JSON.stringify({ type: 'subscribe', topics: [topic] }));
    await roundTrip(made);
    return made;
  }
  function roundTrip(socket: WebSocket) {
    socket.send('{"type":"ping"}');
    return once(socket, 'message');
  }

  test.each([
    ['20-10', 416, 'Range Not Satisfiable'],
    ['99-', 416, 'Range Not Satisfiable'],
    ['0-0', 206, '\r\n\r\na'],
    ['-3', 206, '\r\n\r\nxyz'],
    ['50-999', 206, '\r\n\r\nyz'],
  ])('answers the range %s with %i', async (span, status, body) => {
    const answer = await get('/a.txt', `Range: bytes=${span}`);
    expect(answer).toContain(`HTTP/1.1 ${status}`);
    expect(status === 206 ? answer.slice(-body.length) : answer).toContain(body);
  });

  test('answers after any request, whole, cut short or followed by noise', async () => {
    const ending = fc.constantFrom('wait', 'cut short', 'hang up');
    await fc.assert(
      fc.asyncProperty(anyRequest, fc.uint8Array(), ending, fc.nat(), async (text, noise, end, cut) => {
        const [socket, bytes] = [dial(tls), Buffer.concat([Buffer.from(text), noise])];
        const heard = exchange(
          socket,
          end === 'cut short' ? bytes.subarray(0, cut % text.length) : bytes,
          40,
        );
        if (end === 'cut short') socket.end();
        if (end === 'hang up') socket.once('data', () => socket.destroy());
        expect(await heard).not.toMatch(new RegExp(`PRIVATE|${home}|^HTTP/1.1 500`));
        expect(await get('/a.txt')).toContain(TEXT);
      }),
      { numRuns: 200, examples: [[request('http://['), new Uint8Array(), 'wait', 0]] },
    );
  });

  test('answers after a broken TLS handshake or a reset', async () => {
    await fc.assert(
      fc.asyncProperty(fc.uint8Array(), fc.boolean(), async (noise, reset) => {
        const socket = dial(false);
        const heard = exchange(socket, Uint8Array.of(0x16, 3, 1, 0, noise.length, ...noise), 20);
        if (reset) socket.once('connect', () => socket.resetAndDestroy());
        await heard;
        expect(await get('/a.txt')).toContain(TEXT);
      }),
      { numRuns: 20 },
    );
    // As a browser does before its warning is passed.
    await expect(once(connectTls({ port: portOf(server), host: HOST }), 'secureConnect')).rejects.toThrow();
    expect(await get('/a.txt')).toContain(TEXT);
  });

  test('follows a folder that is rebuilt under it', async () => {
    rmSync(app, { recursive: true });
    for (const target of ['/', '/a.txt']) expect(await get(target)).toContain('HTTP/1.1 404');
    mkdirSync(app);
    writeFileSync(join(app, 'new.txt'), 'rebuilt');
    expect(await get('/new.txt')).toContain('rebuilt');
  });

  test('drops a relay client that stops reading, and serves the others', async () => {
    const [stalled, reader] = [await client('table'), await client('table')];
    let received = 0;
    stalled.on('message', () => received++).pause();
    const message = JSON.stringify({ type: 'publish', topic: 'table', data: 'x'.repeat(60_000) });
    // 36 MB: more than the system's own buffers hold.
    for (let count = 0; count < 600; count++) {
      reader.send(message);
      await once(reader, 'message');
    }
    stalled.resume();
    await vi.waitFor(() => expect(stalled.readyState).toBe(WebSocket.CLOSED), 5000);
    expect(received).toBeLessThan(300);
  });

  test('pings relay clients, and drops one that does not answer', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const [dead, live] = [await client('', { autoPong: false }), await client()];
    const pinged = once(live, 'ping', { signal: AbortSignal.timeout(5000) });
    vi.advanceTimersByTime(PING_MS);
    await pinged;
    await roundTrip(live);
    vi.advanceTimersByTime(PING_MS);
    await once(dead, 'close');
    expect(String((await roundTrip(live))[0])).toBe('{"type":"pong"}');
  });

  test('turns relay clients away while it is full', async () => {
    for (let count = 0; count < MOST_CLIENTS; count++) await client();
    await expect(client()).rejects.toThrow('503');
    clients[0].close();
    await vi.waitFor(() => client());
  });
});

test('--lan marks only the page that it serves over TLS, and lists its addresses for localhost', async () => {
  server = await lan();
  expect(await exchange(dial(true), request('/?from=camera'))).toContain('<meta name="hexfare-lan"');
  // A service worker keeps this one, and would show it under plain `serve` too.
  expect(await exchange(dial(false), request('/'))).toMatch(/<head><\/head>$/);
  expect(await exchange(dial(false), request('/lan.json'))).toContain(
    `["https://192.0.2.7:${portOf(server)}/"]`,
  );
});
