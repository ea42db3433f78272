import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { refuse } from '../../src/base/refusal';

export type Interfaces = NodeJS.Dict<
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]
>;

export const EVERYWHERE = '0.0.0.0';

/** Adapters of containers, virtual machines and VPNs, which a phone in the room seldom reaches. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|virtualbox|vmware|u?tun|tap|wg|tailscale|zt)/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

function rankOf(name: string, address: string): number {
  const range = HOME_RANGES.findIndex((each) => each.test(address));
  return (VIRTUAL.test(name) ? 10 : 0) + (range < 0 ? HOME_RANGES.length : range);
}

/** Where a listener on `host` can be reached, the likeliest for a phone in the room first. */
export function addressesOf(host: string, port: number, interfaces: () => Interfaces): string[] {
  const at = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (host !== EVERYWHERE && host !== '::') return [at(host)];
  const found = Object.entries(interfaces())
    .flatMap(([name, all = []]) => all.map((each) => ({ ...each, name })))
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((a, b) => rankOf(a.name, a.address) - rankOf(b.name, b.address));
  return found.length > 0 ? found.map(({ address }) => at(address)) : [at('127.0.0.1')];
}

export function isLocal(address: string): boolean {
  return /^(127\.[\d.]+|localhost|\[::1\])$/.test(new URL(address).hostname);
}

/** An address as the DM types it. One with neither a scheme nor a port gets the table's port. */
export function typedAddress(typed: string, port: number): string {
  const text = typed.trim();
  if (text === '') return '';
  const bare = !text.includes('://');
  const url = URL.parse(bare ? `http://${text}` : text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || text.length > 200)
    refuse('Give an address such as 192.168.1.20 or https://table.example.org.', 'address');
  if (bare && !/:\d+(\/|$)/.test(text)) url.port = String(port);
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
}
