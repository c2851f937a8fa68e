import type { Finding, Verdict } from '../model/verdict.ts';
import { higherRisk, riskRank, type Risk } from '../model/vocabulary.ts';

export const GRADE_LETTERS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
export type GradeLetter = (typeof GRADE_LETTERS)[number];

export interface Grade {
  letter: GradeLetter;
  /** Whole sentences. */
  reasons: string[];
}

export function gradeServer(verdicts: readonly Verdict[], findings: readonly Finding[]): Grade {
  const worst = verdicts.map(({ risk }) => risk).reduce<Risk>(higherRisk, findings.length > 0 ? 'high' : 'low');
  return { letter: GRADE_LETTERS[riskRank(worst)] ?? 'F', reasons: [`Its riskiest tool is ${worst}.`] };
}
