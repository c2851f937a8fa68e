import type { Finding } from '../model/verdict.ts';
import type { Risk } from '../model/vocabulary.ts';
import type { FieldDiff } from './drift.ts';

export type ProblemKind =
  'changed' | 'expired' | 'unreviewed' | 'poisoning' | 'added' | 'gone' | 'expiring' | 'postdated' | 'idle-override';

/** Something that `check` found in a well-formed record. These fields are its JSON output. */
export interface Problem {
  kind: ProblemKind;
  /** An error fails the check. */
  severity: 'error' | 'warning';
  server: string;
  /** Absent for a finding in the server's instructions. */
  tool?: string;
  /** Our own words only, so it is safe to print anywhere. */
  message: string;
  risk?: Risk;
  /** Of the present definition. */
  digest?: string;
  review?: { file: string; reviewer: string; date: string; decision?: string };
  diff?: FieldDiff[];
  finding?: Finding;
}

/** What fails a check besides a lapsed review. */
export interface FailOn {
  /** An unreviewed tool of this risk or a higher one. */
  risk?: Risk;
  poisoning?: boolean;
}
