import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { refuse } from '../../src/base/refusal';
import type { Handler } from '../host/handler';
import { guard } from './guard';

const LOOPBACK = '127.0.0.1';

export interface Served {
  /** What to open: it carries this launch's secret. */
  address: string;
  close(): Promise<void>;
}

export async function serve(handle: Handler, port: number): Promise<Served> {
  const server = createServer().listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const why = error.code === 'EADDRINUSE' ? 'another program is using it' : error.message;
    refuse(`Waylog cannot have port ${port}: ${why}. Choose another with --port.`);
  });
  const { origin } = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}`);
  const secret = randomBytes(24).toString('base64url');
  // The handler must meet the same Request and Response here as it does in Electron.
  const options = { overrideGlobalObjects: false };
  server.on('request', getRequestListener(guard(handle, origin, secret), options));
  return {
    address: `${origin}/?secret=${secret}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
