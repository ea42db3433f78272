import { Command } from 'commander';
import { description, version } from '../../package.json';
import { dataFolder } from '../host/paths';
import { addInspect } from './inspect';
import { addJournal } from './journal';
import { addOpen } from './open';
import { addVerify } from './verify';

export function createProgram(): Command {
  const program = new Command('waylog')
    .description(`${description}. With no command, opens the app.`)
    .usage('[options] [command]')
    .version(version)
    .helpCommand(true)
    .enablePositionalOptions()
    .showHelpAfterError('Try `waylog --help`.')
    .addHelpText('after', `\nCampaigns are kept in ${dataFolder()}. Set WAYLOG_HOME to move them.`);
  // Each subcommand is a file that exports `addName(program)`, and a line here.
  addOpen(program);
  addJournal(program);
  addInspect(program);
  addVerify(program);
  return program;
}
