import type { AssessedServer } from '../../catalog/assessed.ts';
import { oncePer } from './memo.ts';

/** How many of a server's tools carry a hint that their own definition contradicts. */
export const contradictedHints = oncePer(
  ({ tools }: AssessedServer): number =>
    tools.filter(({ verdict }) => verdict.findings.some(({ id }) => id === 'hints/contradicted')).length,
);
