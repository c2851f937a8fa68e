import { Command } from 'commander';
import { PROFILES } from '../../model/vocabulary.ts';
import { TARGETS } from '../../policy/targets/index.ts';
import { contentOption, examples } from '../options.ts';
import type { StackFlags } from '../stack/run.ts';

export const stackCommand = new Command('stack')
  .summary('show what a client’s servers can do together')
  .description('Show what the servers in a client’s config can do together. None of them is started.')
  .argument('<config>', 'the config file, or - for standard input')
  .option('--target <target>', `print the combined policy instead: ${TARGETS.map(({ id }) => id).join(', ')}`)
  .option('--profile <profile>', `with --target: ${PROFILES.join(', ')} (default: the catalogue’s)`)
  .option('--break-chain', 'with --target: also deny the tools that break the data-leak chain')
  .option('--out <dir>', 'with --target: write the policy’s files into this folder; never overwrites')
  .option('--json', 'print the report as JSON, with the policy if there is a --target')
  .addOption(contentOption())
  .addHelpText(
    'after',
    examples(
      'toolatlas stack .mcp.json',
      'toolatlas stack ~/.codex/config.toml --target codex --break-chain',
      'toolatlas stack .vscode/mcp.json --json',
    ),
  )
  .action(async (config: string, flags: StackFlags) => (await import('../stack/run.ts')).runStack(config, flags));
