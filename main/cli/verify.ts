import type { Command } from 'commander';
import { counted } from '../../src/base/phrases';
import { refuse } from '../../src/base/refusal';
import { finished } from '../../src/base/work';
import { D20, FAIR_MEAN, LUCK, luckOf, meanOf, type D20Counts } from '../../src/verify/d20-counts';
import { soundWords, verify, type Findings } from '../../src/verify/verify';
import { contentsOf } from '../store/disk';

function checkWithProgress(text: string): Findings {
  const show = (words: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${words}`);
  let shown = -1;
  try {
    return finished(verify(text), (share) => {
      const percent = Math.floor(100 * share);
      if (percent > shown) show(`Checking… ${(shown = percent)}%`);
    });
  } finally {
    show('');
  }
}

function spreadText(spread: D20Counts): string {
  const { faces, count, real } = spread;
  const width = Math.max(2, String(Math.max(...faces)).length) + 1;
  const cells = (numbers: number[]): string =>
    numbers.map((number) => String(number).padStart(width)).join('');
  // A name must not be able to give the terminal orders.
  const name = spread.name.replace(/\p{Control}/gu, ' ');
  return [
    `${name}: ${counted(count, 'd20')} (${real} real), ${LUCK[luckOf(spread)]}`,
    `  face  ${cells(faces.map((_, index) => index + 1))}`,
    `  times ${cells(faces)}`,
    `  mean ${meanOf(spread).toFixed(1)}; a fair die has ${FAIR_MEAN}, and each face ${(count / D20).toFixed(1)} times`,
  ].join('\n');
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('check a campaign’s records, hashes and dice, and show each character’s d20s')
    .argument('<file>', 'a campaign file')
    .action(async (file: string) => {
      const findings = checkWithProgress(String(await contentsOf(file)));
      if (findings.fault) refuse(findings.fault.message);
      console.log([soundWords(findings), ...findings.spreads.map(spreadText)].join('\n\n'));
    });
}
