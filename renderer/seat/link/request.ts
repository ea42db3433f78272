import { Refusal } from '../../../src/base/refusal';

/** The table's answer to a request that it would not take. */
export class Refused extends Refusal {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const isShutOut = (error: unknown): boolean =>
  error instanceof Refused && error.status === 401;

export const pause = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

/** With a `body`, it is a POST. The status is 0 if the table could not be reached. */
export async function request(
  path: string,
  token: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    headers: { Authorization: `Bearer ${encodeURIComponent(token)}` },
    signal,
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  }).catch(() => {
    throw new Refused('The table cannot be reached. Try again in a moment.', 0);
  });
  if (response.ok) return response;
  throw new Refused(await response.text(), response.status);
}
