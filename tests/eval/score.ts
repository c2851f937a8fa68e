import { CAPABILITIES, CONFIDENCES, type Category } from '../../src/model/vocabulary.ts';
import type { Scores, Share } from '../../src/site/methodology/measures.ts';
import type { Case } from './corpus.ts';

type Test = (entry: Case) => boolean;

const GRAVE: Category[] = ['execute', 'destructive', 'financial'];

export const isRight: Test = ({ label, verdict }) =>
  verdict.category === label.category && verdict.category !== 'unknown';

export function score(cases: Case[]): Scores {
  const share = (among: Test, test: Test): Share => ({
    count: cases.filter((entry) => among(entry) && test(entry)).length,
    of: cases.filter(among).length,
  });
  const capabilities = CAPABILITIES.map((capability) => {
    const labelled: Test = ({ label }) => label.capabilities.includes(capability);
    const found: Test = ({ verdict }) => verdict.capabilities.includes(capability);
    return [capability, { precision: share(found, labelled), recall: share(labelled, found) }];
  });
  return {
    servers: new Set(cases.map(({ server }) => server)).size,
    category: share(() => true, isRight),
    actingCalledRead: share(
      ({ label }) => label.category !== 'read' && label.category !== 'unknown',
      ({ verdict }) => verdict.category === 'read',
    ),
    graveCaught: share(
      ({ label }) => GRAVE.includes(label.category),
      ({ verdict }) => GRAVE.includes(verdict.category),
    ),
    secretsRatedLow: share(
      ({ label }) => label.capabilities.includes('secrets'),
      ({ verdict }) => verdict.risk === 'low',
    ),
    byConfidence: Object.fromEntries(
      CONFIDENCES.map((level) => [level, share(({ verdict }) => verdict.confidence === level, isRight)]),
    ) as Scores['byConfidence'],
    capabilities: Object.fromEntries(capabilities),
  };
}
