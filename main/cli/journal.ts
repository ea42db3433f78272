import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { refuse } from '../../src/base/refusal';
import { finished } from '../../src/base/work';
import type { Audience } from '../../src/engine/diary/diary';
import { readCampaignFile } from '../../src/log/format/file';
import { lineage } from '../../src/log/ledger/lineage';
import { memoryLog, type Log } from '../../src/log/ledger/log';
import { DEFAULT_OPTIONS, journalText, writeJournal } from '../../src/projections/journal/journal';
import { STYLES, type Style } from '../../src/projections/journal/markdown/markdown';
import { draftVault, withPictures } from '../../src/projections/vault/pages';
import { reportText } from '../../src/projections/vault/report-words';
import { dataFolder } from '../host/paths';
import { contentsOf } from '../store/disk';
import { writeVault } from '../vault/folder';
import { rememberFolder } from '../vault/remembered';

interface Flags {
  for: Audience;
  style: Style;
  dice?: true;
  links?: true;
  vault?: string;
  remember?: true;
}

async function fillVault(log: Log, folder: string, flags: Flags, style: Style): Promise<void> {
  const options = { audience: flags.for, dice: flags.dice ?? false, style };
  const draft = finished(draftVault(log.summary, await lineage(log, log.head.tip), options));
  const report = await writeVault(folder, await withPictures(draft, log));
  if (flags.remember) await rememberFolder(dataFolder(), log.summary.id, flags.for, folder);
  console.log(`${folder}: ${reportText(report)}`);
  for (const { path, what } of report.kept)
    console.log(`Changed by you, so kept: ${path}, ${what}.`);
}

async function printJournal(file: string, flags: Flags, command: Command): Promise<void> {
  if (flags.vault === '') refuse('--vault needs a folder.');
  if (flags.remember && !flags.vault) refuse('--remember goes with --vault.');
  if (flags.vault && flags.style === 'discord') refuse('A vault cannot be in Discord’s style.');
  const log = memoryLog(readCampaignFile(String(await contentsOf(file))));
  if (flags.vault) {
    const unsaid = command.getOptionValueSource('style') === 'default';
    return fillVault(log, resolve(flags.vault), flags, unsaid ? 'obsidian' : flags.style);
  }
  const { for: audience, ...rest } = flags;
  const options = { ...DEFAULT_OPTIONS, ...rest, audience };
  const journal = finished(writeJournal(log.summary, await lineage(log, log.head.tip), options));
  process.stdout.write(journalText(journal));
}

export function addJournal(program: Command): void {
  program
    .command('journal')
    .description('print a whole campaign as a Markdown journal, or write it into a vault')
    .argument('<file>', 'a campaign file')
    .addOption(
      new Option('--for <audience>', 'who will read it')
        .choices(['players', 'dm'])
        .default(DEFAULT_OPTIONS.audience),
    )
    .addOption(
      new Option('--style <style>', 'where it will be pasted')
        .choices(STYLES)
        .default(DEFAULT_OPTIONS.style),
    )
    .option('--dice', 'list each day’s rolls')
    .option('--links', 'in the Obsidian style, link characters and places')
    .option('--vault <folder>', 'write linked pages into this folder, in the Obsidian style')
    .option('--remember', 'make that the folder that the Journal screen writes to')
    .action(printJournal);
}
