import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer';
import * as v from 'valibot';
import { Refusal } from '../../engine/refusal';

const ICE_ADDRESS = /^(stun|turns?):[\w.[\]:-]+(\?transport=(udp|tcp))?$/;

/**
 * Stands for the relay of `hexfare serve --lan`, at whatever address a device opened the app. So it follows the
 * computer to a new address, and a campaign that is restored on another host contacts nothing.
 */
export const LAN_RELAY = 'wss://lan.invalid/relay';

/** Knocks at any campaign that uses that relay. It is public: the printed address is all the link there is. */
export const LAN_KNOCK = 'anyone who can open this server may ask to join';

export const RelaySettingsSchema = v.object({
  url: v.pipe(v.string(), v.url(), v.regex(/^wss?:\/\/[^#]+$/)),
  iceServers: v.pipe(
    v.array(
      v.object({
        urls: v.pipe(v.string(), v.regex(ICE_ADDRESS)),
        username: v.optional(v.string()),
        credential: v.optional(v.string()),
      }),
    ),
    v.maxLength(8),
  ),
});

/** The only hosts that the app ever contacts. The GM sets them. */
export type RelaySettings = v.InferOutput<typeof RelaySettingsSchema>;

/** `servers` has one ICE server on each line: its address, then for TURN a user name and a password. */
export function parseRelaySettings(address: string, servers: string): RelaySettings {
  const url = address
    .trim()
    .replace(/^(http|ws)(s?):/i, (_, __, secure: string) => `ws${secure.toLowerCase()}:`);
  if (!v.is(RelaySettingsSchema.entries.url, url))
    throw new Refusal('A relay’s address looks like wss://relay.example.org.');
  const lines = servers
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const iceServers = lines.map((line) => {
    const [urls = '', username, credential, ...rest] = line.split(/\s+/);
    if (!ICE_ADDRESS.test(urls) || rest.length > 0)
      throw new Refusal(`“${line}” is not an ICE server. One looks like stun:example.org:3478.`);
    if (urls.startsWith('stun')) return { urls };
    if (!credential) throw new Refusal(`${urls} needs a user name and a password after it.`);
    return { urls, username, credential };
  });
  if (iceServers.length > 8) throw new Refusal('Eight ICE servers are the most that can be set.');
  return { url, iceServers };
}

export function iceServersText({ iceServers }: RelaySettings): string {
  return iceServers.map((server) => Object.values(server).join(' ')).join('\n');
}

export const JoinLinkSchema = v.object({
  ...RelaySettingsSchema.entries,
  secret: v.pipe(v.string(), v.minLength(32)),
});
export type JoinLink = v.InferOutput<typeof JoinLinkSchema>;

/** For a link's fragment, which a browser never sends to any server. */
export function makeJoinLink(link: JoinLink): string {
  // Short, for a QR code that scans from across the table.
  if (link.url === LAN_RELAY && link.iceServers.length === 0 && /^\w+$/.test(link.secret))
    return `lan-${link.secret}`;
  return toBase64UrlEncoded(new TextEncoder().encode(JSON.stringify(link)));
}

export function parseJoinLink(text: string): JoinLink | null {
  const lan = /^lan(?:-(\w{32,}))?$/.exec(text);
  if (lan) return { url: LAN_RELAY, iceServers: [], secret: lan[1] ?? LAN_KNOCK };
  try {
    return v.parse(JoinLinkSchema, JSON.parse(new TextDecoder().decode(fromBase64UrlEncoded(text))));
  } catch {
    return null;
  }
}

/** What follows `#/seat/new/` in a pasted or scanned address, or null if the text is no join link. */
export function joinLinkIn(text: string): string | null {
  return /#\/seat\/new\/([\w-]+)/.exec(text)?.[1] ?? null;
}
