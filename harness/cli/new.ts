import type { Command } from 'commander';
import type { Catalogue } from '../model/assignment';
import type { NewOptions } from './new-run';

export function addNewCommand(program: Command, catalogue: Catalogue): void {
  program
    .command('new')
    .description('draft an assignment from your own solution')
    .argument('<dir>', "the assignment's folder, which gets an assignment.yaml and a copy of the solution")
    .requiredOption('--from <path>', 'the solution: a Java file, a folder or an archive')
    .option('--no-sandbox', 'run the solution without bubblewrap')
    .showHelpAfterError('--from takes one path. For a solution in several files, give their folder.')
    .addHelpText('after', '\nExample:\n  rpskit new pa3 --from HighLow.java')
    .action(async (folder: string, options: NewOptions) => {
      const { runNew } = await import('./new-run');
      await runNew(folder, options, catalogue);
    });
}
