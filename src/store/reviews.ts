import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { RecordError, type Fault } from '../model/errors.ts';
import type { StoredReview } from '../model/record.ts';
import { reviewSchema } from '../model/review.ts';
import { parseDocument } from './front-matter.ts';
import { reviewsFolder } from './paths.ts';
import { readText } from './text-file.ts';
import { collectFaults, validate } from './validate.ts';

export function readReviews(content: string, id: string): StoredReview[] {
  const folder = reviewsFolder(content, id);
  if (!existsSync(folder)) return [];
  const faults: Fault[] = [];
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  const reviews = names
    .sort()
    .flatMap((name) => collectFaults(faults, () => readReview(path.join(folder, name))) ?? []);
  if (faults.length > 0) throw new RecordError(faults);
  return reviews;
}

function readReview(file: string): StoredReview {
  const { data, body } = parseDocument(file, readText(file) ?? '');
  return { ...validate(file, reviewSchema, data), slug: path.basename(file, '.md'), file, notes: body };
}
