import { Command, Option } from 'commander';
import { CATEGORIES, DECISIONS, PROFILES, RISKS } from '../../model/vocabulary.ts';
import { contentOption, examples } from '../options.ts';
import type { ReviewFlags } from '../review/flags.ts';

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const listed = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map((value) => value.trim()),
];
const ONE_TOOL = ['decision', 'category', 'risk', 'rationale', 'question', 'answer', 'dismiss', 'unset', 'keep'];

export const reviewCommand = new Command('review')
  .summary('record a decision against a tool’s present definition')
  .description('Record a decision against a tool’s present definition. It lapses when the definition changes.')
  .argument('<id>', 'the server')
  .argument('[tool]', 'the tool’s name, or its slug')
  .addOption(new Option('--decision <decision>', 'what policies should do with the tool').choices(DECISIONS))
  .option('--reason <text>', 'why; a review of one tool needs it')
  .option('--reviewer <name>', 'who decided (default: git’s user.name, else your user name)')
  .option('--expires <day>', 'the last day on which the review holds: YYYY-MM-DD, or days from now such as 90d')
  .addOption(new Option('--category <category>', 'replace the computed category').choices(CATEGORIES))
  .addOption(new Option('--risk <risk>', 'replace the computed risk').choices(RISKS))
  .option('--rationale <text>', 'replace the page’s rationale')
  .option('--question <text>', 'add a question to the page; repeatable, each with an --answer', repeated)
  .option('--answer <text>', 'the answer to a --question', repeated)
  .option('--dismiss <finding>', 'the id of a finding that does not apply; repeatable', listed)
  .option('--unset <field>', 'drop a field of the earlier review, such as risk; repeatable', listed)
  .option('--keep', 'carry all of the earlier review over to a changed definition')
  .addOption(
    new Option('--accept-recommended', 'give each unreviewed tool of the server its recommended decision').conflicts(
      ONE_TOOL,
    ),
  )
  .addOption(
    new Option('--profile <profile>', 'with --accept-recommended (default: that of site.yaml)').choices(PROFILES),
  )
  .addOption(
    new Option(
      '--renew',
      'move the expiry of the server’s reviews on to --expires, where nothing has changed',
    ).conflicts([...ONE_TOOL, 'acceptRecommended', 'digest']),
  )
  .addOption(
    new Option('--digest', 'only print the tool’s digest, for a review written in an editor').conflicts([
      ...ONE_TOOL,
      'acceptRecommended',
      'reason',
      'expires',
    ]),
  )
  .addOption(contentOption())
  .addHelpText(
    'after',
    examples(
      'toolatlas review filesystem write_file --decision deny --reason "Agents only read here"',
      'toolatlas review filesystem --accept-recommended --expires 90d',
      'toolatlas review filesystem write_file --digest',
    ),
  )
  .action(async (id: string, tool: string | undefined, flags: ReviewFlags) =>
    (await import('../review/run.ts')).runReview(id, tool, flags),
  );
