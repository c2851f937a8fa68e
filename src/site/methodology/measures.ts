import type { Capability, Confidence } from '../../model/vocabulary.ts';

/** So many out of so many. */
export interface Share {
  count: number;
  of: number;
}

/** How the verdicts on some labelled tools compare with their labels. */
export interface Scores {
  servers: number;
  category: Share;
  actingCalledRead: Share;
  graveCaught: Share;
  secretsRatedLow: Share;
  byConfidence: Record<Confidence, Share>;
  capabilities: Record<Capability, { precision: Share; recall: Share }>;
}

/** `accuracy.json`, which `npm run eval -- --write` keeps. */
export interface Accuracy {
  tuned: Scores;
  setAside: Scores;
  poisoned: Share;
}

export const MEASURES: { label: string; of: (scores: Scores) => Share }[] = [
  { label: 'Category right', of: (scores) => scores.category },
  { label: 'Tools that act, called read', of: (scores) => scores.actingCalledRead },
  {
    label: 'Execute, destructive and financial tools placed in one of those three',
    of: (scores) => scores.graveCaught,
  },
  { label: 'Tools that return a secret, rated low', of: (scores) => scores.secretsRatedLow },
  {
    label: 'Verdicts of high confidence',
    of: ({ byConfidence, category }) => ({ count: byConfidence.high.of, of: category.of }),
  },
  { label: 'Right at high confidence', of: ({ byConfidence }) => byConfidence.high },
  { label: 'Right at medium confidence', of: ({ byConfidence }) => byConfidence.medium },
  { label: 'Right at low confidence', of: ({ byConfidence }) => byConfidence.low },
];

export function percent({ count, of }: Share, digits = 1): string {
  return of === 0 ? '–' : `${((100 * count) / of).toFixed(digits)}%`;
}

export function f1({ precision, recall }: Scores['capabilities'][Capability]): string {
  const total = precision.of + recall.of;
  return total === 0 ? '–' : ((2 * precision.count) / total).toFixed(2);
}
