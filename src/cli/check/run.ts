import { checkCatalog, type CheckReport } from '../../catalog/check.ts';
import { today } from '../../model/day.ts';
import { InputError, RecordError } from '../../model/errors.ts';
import { daySchema } from '../../model/tool-list.ts';
import { RISKS } from '../../model/vocabulary.ts';
import { print } from '../output.ts';
import { formatMarkdown } from './markdown.ts';
import { formatText } from './text.ts';

const FORMATS = {
  text: formatText,
  markdown: formatMarkdown,
  json: (report: CheckReport): string => JSON.stringify(report, null, 2),
};

export interface CheckFlags {
  content: string;
  failOn?: string[];
  since?: string;
  format: keyof typeof FORMATS;
  json?: boolean;
}

export function runCheck({ content, failOn = [], since, format, json }: CheckFlags): void {
  if (since !== undefined && !daySchema.safeParse(since).success)
    throw new InputError(`--since takes a day written YYYY-MM-DD, not "${since}".`);
  const report = checkCatalog(content, {
    today: today(),
    failOn: { risk: RISKS.find((risk) => failOn.includes(risk)), poisoning: failOn.includes('poisoning') },
    since,
  });
  print(FORMATS[json ? 'json' : format](report, content));
  if (report.faults.length > 0) throw new RecordError(report.faults);
  if (!report.ok) process.exitCode = 1;
}
