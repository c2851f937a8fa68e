import { countOf, formatNumber } from '../model/text.ts';
import { isPoisoning, type Finding, type Verdict } from '../model/verdict.ts';
import { RISKS, type Capability, type Risk } from '../model/vocabulary.ts';

export const GRADE_LETTERS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
export type GradeLetter = (typeof GRADE_LETTERS)[number];

export interface Grade {
  letter: GradeLetter;
  /** Whole sentences. */
  reasons: string[];
}

/** The formula, as the methodology page prints it. The riskiest tool sets the starting grade. */
export const STARTING_GRADES: Record<Risk, GradeLetter> = {
  low: 'A',
  medium: 'B',
  unrated: 'C',
  high: 'C',
  critical: 'D',
};

const LEAK: Capability[] = ['private-data', 'untrusted-input', 'outbound'];

interface Penalty {
  when: string;
  /** The reason to give, where the penalty applies. */
  reason(verdicts: readonly Verdict[]): string | undefined;
}

/** Each costs one letter, down to E. */
export const PENALTIES = [
  {
    when: 'Its tools together read private data, take in untrusted text and can send text out.',
    reason: (verdicts) =>
      LEAK.every((capability) => verdicts.some(({ capabilities }) => capabilities.includes(capability)))
        ? 'Together its tools read private data, take in untrusted text and can send text out, which is all that a leak needs.'
        : undefined,
  },
  {
    when: 'A tool’s own words contradict its hints.',
    reason: (verdicts) => {
      const count = verdicts.filter(({ findings }) => findings.some(({ id }) => id === 'hints/contradicted')).length;
      return count > 0
        ? `Its hints cannot be relied on: they are contradicted on ${countOf(count, 'tool')}.`
        : undefined;
    },
  },
] satisfies Penalty[];

/** How much an agent is exposed to by this server. `findings` are those in the server's own instructions. */
export function gradeServer(verdicts: readonly Verdict[], findings: readonly Finding[]): Grade {
  const risks = new Set(verdicts.map(({ risk }) => risk));
  const worst = RISKS.findLast((risk) => risks.has(risk)) ?? 'low';
  const start = STARTING_GRADES[worst];
  const penalties = PENALTIES.flatMap(({ reason }) => reason(verdicts) ?? []);
  const poisoning = poisoningReasons(verdicts, findings);
  const steps = Math.min(GRADE_LETTERS.indexOf(start) + penalties.length, GRADE_LETTERS.indexOf('E'));
  return {
    letter: poisoning.length > 0 ? 'F' : (GRADE_LETTERS[steps] as GradeLetter),
    reasons: [...poisoning, startingReason(verdicts, worst), ...penalties],
  };
}

function startingReason(verdicts: readonly Verdict[], worst: Risk): string {
  if (verdicts.length === 0) return 'It has no tools.';
  const count = verdicts.filter(({ risk }) => risk === worst).length;
  const rating = worst === 'unrated' ? 'unrated' : `rated ${worst}`;
  const share =
    count === verdicts.length
      ? `${count === 1 ? 'Its only tool' : 'Every tool'} is`
      : `${formatNumber(count)} of its ${countOf(verdicts.length, 'tool')} ${count === 1 ? 'is' : 'are'}`;
  return `${share} ${rating}, which on its own gives grade ${STARTING_GRADES[worst]}.`;
}

function poisoningReasons(verdicts: readonly Verdict[], findings: readonly Finding[]): string[] {
  const count = verdicts.filter((verdict) => verdict.findings.some(isPoisoning)).length;
  const places = [
    ...(count > 0 ? [countOf(count, 'tool')] : []),
    ...(findings.some(isPoisoning) ? ['the server’s instructions'] : []),
  ];
  return places.length > 0 ? [`There is a poisoning finding in ${places.join(' and in ')}, which gives grade F.`] : [];
}
