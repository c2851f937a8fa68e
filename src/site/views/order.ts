import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import { compareText } from '../../model/text.ts';
import { riskRank } from '../../model/vocabulary.ts';
import { oncePer } from './memo.ts';

/** A tool with findings comes before others of its risk. */
export const riskiestFirst = oncePer(({ tools }: AssessedServer): AssessedTool[] =>
  tools.toSorted(
    (a, b) =>
      riskRank(b.verdict.risk) - riskRank(a.verdict.risk) ||
      b.verdict.findings.length - a.verdict.findings.length ||
      compareText(a.name, b.name),
  ),
);
