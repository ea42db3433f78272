import { lstat, mkdir, readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { LIMITS } from '../../src/base/limits';
import { refuse } from '../../src/base/refusal';
import { vaultChanges, type VaultFolder } from '../../src/projections/vault/changes';
import type { Vault, VaultReport } from '../../src/projections/vault/vault';
import { remove, writeWhole } from '../store/disk';

/** Hidden folders are Obsidian's and git's. A symbolic link is listed, but never followed. */
async function listed(root: string): Promise<{ paths: string[]; links: Set<string> }> {
  const paths: string[] = [];
  const links = new Set<string>();
  const folders = [''];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      if (entry.name.startsWith('.')) continue;
      const path = folder + entry.name;
      if (entry.isDirectory()) folders.push(`${path}/`);
      if (entry.isSymbolicLink()) links.add(path.toLowerCase());
      if (paths.push(path) > LIMITS.vaultFiles) {
        refuse(
          `That folder holds more than ${LIMITS.vaultFiles.toLocaleString('en')} files. Choose a folder inside it.`,
        );
      }
    }
  }
  return { paths, links };
}

/** Brings the folder up to date, and makes it if it is not there. A refusal changes nothing. */
export async function writeVault(root: string, vault: Vault): Promise<VaultReport> {
  await mkdir(root, { recursive: true });
  const { paths, links } = await listed(root);
  const folder: VaultFolder = {
    paths,
    read: async (path) =>
      (await lstat(join(root, path))).isFile() ? readFile(join(root, path)) : undefined,
  };
  const { write, remove: removed, kept } = await vaultChanges(vault, folder);
  for (const inside of [...write.keys()].map(dirname)) {
    if (links.has(inside.toLowerCase())) {
      refuse(
        `“${inside}” in that folder is a link to somewhere else, where Waylog will not write.`,
      );
    }
  }
  for (const [path, bytes] of write) await writeWhole(join(root, path), bytes);
  for (const path of removed) await remove(join(root, path));
  return { written: [...write.keys()], removed, kept };
}
