type Params = Record<string, string | number>;

let hash = $state(location.hash);
addEventListener('hashchange', () => (hash = location.hash));

const parts = $derived(/^#\/([^?]*)\??(.*)/.exec(hash));

/** Where the window is: `#/history?entry=12` is the screen `history` with one parameter. */
export const address = {
  get screen(): string {
    return parts?.[1] ?? '';
  },
  param(name: string): string | undefined {
    return new URLSearchParams(parts?.[2]).get(name) ?? undefined;
  },
};

export function hrefTo(screen: string, params: Params = {}): string {
  const pairs = Object.entries(params).map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(pairs).toString();
  return `#/${screen}${query && `?${query}`}`;
}

export function goTo(screen: string, params?: Params): void {
  location.hash = hrefTo(screen, params);
  hash = location.hash;
}
