import { example, type FindingRule } from './rule.ts';

export const CONTRADICTED_HINT: FindingRule = {
  id: 'hints/contradicted',
  severity: 'medium',
  meaning: 'The server calls a tool read-only, or not destructive, and the tool’s own words plainly say otherwise.',
  message: 'The server’s hint says less than the tool’s own words do.',
  examples: [
    example('write', 'replace_symbol', 'Rewrite a symbol’s body in a source file', {
      annotations: { readOnlyHint: true },
    }),
    example('destructive', 'delete_page', 'Delete a page.', { annotations: { destructiveHint: false } }),
  ],
  nearMisses: [example('write', 'add_page', 'Add a page.', { annotations: { destructiveHint: false } })],
};
