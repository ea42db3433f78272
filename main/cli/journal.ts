import { Option, type Command } from 'commander';
import { finished } from '../../src/base/work';
import type { Audience } from '../../src/engine/diary/diary';
import { readCampaignFile } from '../../src/log/format/file';
import { lineage } from '../../src/log/ledger/lineage';
import { memoryLog } from '../../src/log/ledger/log';
import { DEFAULT_OPTIONS, journalText, writeJournal } from '../../src/projections/journal/journal';
import { STYLES, type Style } from '../../src/projections/journal/markdown/markdown';
import { contentsOf } from '../store/disk';

interface Flags {
  for: Audience;
  style: Style;
  dice?: true;
  links?: true;
}

async function printJournal(file: string, flags: Flags): Promise<void> {
  const log = memoryLog(readCampaignFile(String(await contentsOf(file))));
  const { for: audience, ...rest } = flags;
  const options = { ...DEFAULT_OPTIONS, ...rest, audience };
  const journal = finished(writeJournal(log.summary, await lineage(log, log.head.tip), options));
  process.stdout.write(journalText(journal));
}

export function addJournal(program: Command): void {
  program
    .command('journal')
    .description('print a whole campaign as a Markdown journal')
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
    .action(printJournal);
}
