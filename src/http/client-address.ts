import { isIPv6 } from 'node:net';
import type { Express, Request } from 'express';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../app/settings';

/** A home or a school is usually given a whole /56, and may use any address in it. */
const IPV6_PREFIX_BYTES = 7;

type TrustsProxy = (address: string | undefined, hop: number) => boolean;

/** Whom a request counts against: an IPv4 address, or an IPv6 network. */
export function clientAddress(request: Request): string {
  const [address = ''] = withoutPort(request.ip).split('%');
  if (!isIPv6(address)) return address;
  // This unwraps an IPv4 address, whose four bytes are then all kept.
  return ipaddr.process(address).toByteArray().slice(0, IPV6_PREFIX_BYTES).join('.');
}

/** Express alone does not recognise a trusted proxy that the next one has listed with its port. */
export function trustProxies(app: Express, proxies: Settings['trustProxy']): void {
  const trusts = app.set('trust proxy', proxies).get('trust proxy fn') as TrustsProxy;
  app.set('trust proxy', ((address, hop) => trusts(withoutPort(address), hop)) satisfies TrustsProxy);
}

/** Some proxies write `192.0.2.7:5123` or `[2001:db8::7]:5123`. A socket that has closed has no address. */
function withoutPort(address = ''): string {
  const [, ipv4, ipv6] = /^(?:([\d.]+):\d+|\[(.+)\](?::\d+)?)$/.exec(address) ?? [];
  return ipv4 ?? ipv6 ?? address;
}
