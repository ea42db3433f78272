import { networkInterfaces } from 'node:os';
import { refuse } from '../../src/base/refusal';
import { EVERYWHERE, type Interfaces } from './address';

/** Fixed, because a phone keeps its seat under the address that it joined at. */
export const TABLE_PORT = 7592;

export interface TableOptions {
  host: string;
  /** With 0, the system picks one when a table is opened, and that table keeps it. */
  port: number;
  interfaces(): Interfaces;
}

/** The flags reach both shells as variables, which an installed app can also be given. */
export function tableOptions(env: NodeJS.ProcessEnv): TableOptions {
  const { WAYLOG_TABLE_HOST: host, WAYLOG_TABLE_PORT: port } = env;
  if (port && !(/^\d+$/.test(port) && Number(port) <= 65535))
    refuse('WAYLOG_TABLE_PORT must be a whole number up to 65535.');
  return {
    host: host || EVERYWHERE,
    port: port ? Number(port) : TABLE_PORT,
    interfaces: networkInterfaces,
  };
}
