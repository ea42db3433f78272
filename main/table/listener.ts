import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { refuse } from '../../src/base/refusal';
import { SEAT_LIMITS } from '../../src/model/seats/bounds';
import { rateLimit } from './rate-limit';

export type Respond = (request: Request) => Response | Promise<Response>;

export interface Listener {
  port: number;
  close(): Promise<void>;
}

const PATIENCE = {
  headersTimeout: 10_000,
  requestTimeout: 15_000,
  connectionsCheckingInterval: 5_000,
};

const FAULTS: Record<string, string> = {
  EADDRINUSE: 'another program is using that port. Choose another with --table-port',
  EACCES: 'that port is not allowed. Choose another with --table-port',
  EADDRNOTAVAIL: 'this computer has no such address. Check --table-host',
};

/** The one socket that can reach beyond this computer. */
export async function listen(respond: Respond, host: string, port: number): Promise<Listener> {
  const mayAsk = rateLimit(SEAT_LIMITS.requests, SEAT_LIMITS.requests / 10);
  const answer = getRequestListener(respond, { overrideGlobalObjects: false });
  const server = createServer(PATIENCE, (request, response) => {
    if (mayAsk(request.socket.remoteAddress ?? '')) void answer(request, response);
    else response.writeHead(429, { Connection: 'close' }).end('That is too much at once.');
  });
  server.maxConnections = SEAT_LIMITS.connections;
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) =>
    refuse(
      `The table cannot open at ${host}, port ${port}: ${FAULTS[error.code ?? ''] ?? error.message}.`,
    ),
  );
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
