import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { SEAT_LIMITS } from '../../src/model/seats/bounds';
import { addressesOf, typedAddress } from './address';
import { tableOptions } from './options';
import { rateLimit } from './rate-limit';
import { admit, askForSeat } from './room';
import { createTable } from './table';

const [ONE, OTHER] = [
  '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11',
  '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e22',
];
const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];

describe('the address to show', () => {
  it('is that of the home network, before a VPN’s or a container’s', () => {
    const interfaces = () => ({
      ...{
        lo: v4('127.0.0.1', true),
        docker0: v4('172.17.0.1'),
        tun0: v4('10.8.0.2'),
        eth1: v4('169.254.3.3'),
      },
      wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...v4('192.168.1.20')],
    });
    expect(addressesOf('0.0.0.0', 7, interfaces)).toEqual([
      'http://192.168.1.20:7/',
      'http://10.8.0.2:7/',
      'http://172.17.0.1:7/',
    ]);
    expect(addressesOf('::1', 7, interfaces)).toEqual(['http://[::1]:7/']);
    expect(addressesOf('0.0.0.0', 7, () => ({}))).toEqual(['http://127.0.0.1:7/']);
  });

  it('may be typed with or without a scheme and a port', () => {
    const typed = [' 10.8.0.2 ', 'dm.example:80', 'https://dm.example/table?x#y', ''];
    expect(typed.map((each) => typedAddress(each, 7))).toEqual([
      'http://10.8.0.2:7/',
      'http://dm.example/',
      'https://dm.example/table/',
      '',
    ]);
    for (const bad of ['two words', 'file:///etc', 'javascript:alert(1)'])
      expect(() => typedAddress(bad, 7)).toThrow('Give an address');
  });

  it('follows the variables that the flags set', () => {
    expect(tableOptions({})).toMatchObject({ host: '0.0.0.0', port: 7592 });
    expect(tableOptions({ WAYLOG_TABLE_HOST: '::1', WAYLOG_TABLE_PORT: '0' })).toMatchObject({
      host: '::1',
      port: 0,
    });
    expect(() => tableOptions({ WAYLOG_TABLE_PORT: 'any' })).toThrow('whole number');
  });
});

it('lets a burst through, and then one at a time', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const may = rateLimit(2, 1);
  expect(['a', 'a', 'a', 'b'].map(may)).toEqual([true, true, false, true]);
  now.mockReturnValue(1000);
  expect(['a', 'a'].map(may)).toEqual([true, false]);
  now.mockRestore();
});

describe('a table', () => {
  let home: string;
  const made = [];
  function newTable(port = 0) {
    made.push(
      createTable(home, { host: '127.0.0.1', port, interfaces: () => ({}) }, (api) => api.fetch),
    );
    return made.at(-1);
  }
  async function opened() {
    const table = newTable();
    await table.open(ONE, false);
    const room = table.roomOf(ONE);
    room.show = { view: { party: [{ id: 'c1', name: 'Ash' }] }, own: {} };
    return { table, room };
  }

  beforeEach(() => void (home = mkdtempSync(join(tmpdir(), 'waylog-table-'))));
  afterEach(async () => {
    vi.restoreAllMocks();
    for (const table of made.splice(0)) await table.putAway();
    rmSync(home, { recursive: true });
  });

  it('stops listening for another campaign, and resumes by itself only soon after', async () => {
    const { table, room } = await opened();
    const token = await askForSeat(room, 'c1');
    const status = table.statusOf(ONE);
    expect(readFileSync(join(home, 'seats', `${ONE}.json`), 'utf8')).not.toContain(token);
    await table.open(OTHER, true);
    await expect(fetch(status.link)).rejects.toThrow();

    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 7 * 3_600_000);
    await table.open(ONE, true);
    expect(table.statusOf(ONE)).toBeNull();
    await table.open(ONE, false);
    expect(table.statusOf(ONE)).toEqual(status);

    await table.close();
    await table.open(ONE, true);
    expect(table.statusOf(ONE)).toBeNull();
  });

  it('gives a character one seat, and lets only so many wait', async () => {
    const { room } = await opened();
    for (let phone = 0; phone < SEAT_LIMITS.waiting; phone++) await askForSeat(room, 'c1');
    await expect(askForSeat(room, 'c1')).rejects.toThrow('Too many');
    await expect(askForSeat(room, 'c9')).rejects.toThrow('no such character');
    const [first, second] = room.kept.seats;
    await admit(room, first.id);
    await admit(room, second.id);
    expect(room.kept.seats.filter(({ admitted }) => admitted)).toEqual([second]);
  });

  it('names the flag when its port is taken', async () => {
    const { room } = await opened();
    await expect(newTable(room.kept.port).open(OTHER, false)).rejects.toThrow('--table-port');
  });
});
