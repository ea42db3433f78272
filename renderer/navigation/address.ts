export type Params = Record<string, string | number>;

/** `#/history?entry=12` is the screen `history` with one parameter. */
export function readAddress(hash: string): { screen: string; params: URLSearchParams } {
  const [, screen = '', query] = /^#\/([^?]*)\??(.*)/.exec(hash) ?? [];
  return { screen, params: new URLSearchParams(query) };
}

export function hrefTo(screen: string, params: Params = {}): string {
  const pairs = Object.entries(params).map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(pairs).toString();
  return `#/${screen}${query && `?${query}`}`;
}
