/** Lets each key through `burst` times at once, and then `perSecond` times a second. */
export function rateLimit(burst: number, perSecond: number): (key: string) => boolean {
  const buckets = new Map<string, { left: number; at: number }>();
  return (key) => {
    const now = performance.now();
    const { left, at } = buckets.get(key) ?? { left: burst, at: now };
    const room = Math.min(burst, left + ((now - at) / 1000) * perSecond);
    buckets.set(key, { left: room >= 1 ? room - 1 : room, at: now });
    return room >= 1;
  };
}
