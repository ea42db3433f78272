import { hrefTo, readAddress, type Params } from './address';

export { hrefTo };

let hash = $state(location.hash);
// `hashchange` waits its turn, so a quick key or click after a link would reach the screen before.
addEventListener('popstate', () => (hash = location.hash));

/** Where the window is. */
export const address = {
  get screen(): string {
    return readAddress(hash).screen;
  },
  param(name: string): string | undefined {
    return readAddress(hash).params.get(name) ?? undefined;
  },
};

export function goTo(screen: string, params?: Params): void {
  location.hash = hrefTo(screen, params);
  hash = location.hash;
}
