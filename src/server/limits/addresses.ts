import { hash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

export type NetworkOf = (request: IncomingMessage) => string;

/**
 * Names the network that a request came from by a keyed hash, which is the same on every node. So
 * no counter, in memory or in Redis, holds an address.
 */
export function networkNames(trustedProxies: readonly string[], secret: string): NetworkOf {
  const isTrusted = proxyAddress.compile([...trustedProxies]);
  const names = new WeakMap<IncomingMessage, string>();
  return (request) => {
    let name = names.get(request);
    if (!name) {
      const network = networkOf(proxyAddress(request, isTrusted));
      name = hash('sha256', `networks ${secret} ${network}`, 'base64url').slice(0, 22);
      names.set(request, name);
    }
    return name;
  };
}

/** An address's network: for IPv6 its /64, which one household has. A proxy's port is dropped. */
function networkOf(address = ''): string {
  const bare = address.replace(/^([\d.]+):\d+$/, '$1');
  if (!bare.includes(':') || !ipaddr.isValid(bare)) return bare;
  const ip = ipaddr.process(bare);
  return ip instanceof ipaddr.IPv6 ? ip.parts.slice(0, 4).join(':') : ip.toString();
}
