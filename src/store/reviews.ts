import path from 'node:path';
import { digestOf } from '../model/digest.ts';
import { RecordError, type Fault } from '../model/errors.ts';
import type { StoredReview } from '../model/record.ts';
import { reviewSchema, type Review } from '../model/review.ts';
import { toolSlug } from '../model/slug.ts';
import { isObject, textOf, type ToolDefinition } from '../model/tool.ts';
import type { ToolList } from '../model/tool-list.ts';
import { formatDocument, parseDocument, reviseDocument } from './front-matter.ts';
import { reviewFile, reviewsFolder } from './paths.ts';
import { namingFaults, ReviewNames } from './review-names.ts';
import { listFolder, readText, writeText } from './text-file.ts';
import { collectFaults, validate } from './validate.ts';

/** Every file in a server's `reviews/` is either a review or a fault. The list tells which tool each was meant for. */
export function readReviews(content: string, id: string, list?: ToolList): StoredReview[] {
  const folder = reviewsFolder(content, id);
  const files = listFolder(folder);
  if (files.length === 0) return [];
  const names = new ReviewNames(list, files);
  const faults: Fault[] = [];
  const reviews = files.flatMap(
    (name) => collectFaults(faults, () => readReview(path.join(folder, name), names)) ?? [],
  );
  if (faults.length > 0) throw new RecordError(faults);
  return reviews;
}

function readReview(file: string, names: ReviewNames): StoredReview {
  const faults: Fault[] = [];
  const document = collectFaults(faults, () => parseDocument(file, readReviewText(file)));
  const written = isObject(document?.data) ? document.data : {};
  const review = document && collectFaults(faults, () => validate(file, reviewSchema, document.data));
  const claims = { tool: textOf(written.tool), digest: textOf(written.digest) };
  if (review) faults.push(...dateFaults(file, review));

  const slug = path.basename(file, '.md');
  const all = [...namingFaults(file, claims, names), ...faults.map((fault) => withDigest(fault, names.present(slug)))];
  if (all.length > 0 || !document || !review) throw new RecordError(all);
  return { ...review, slug, file, notes: document.body };
}

function readReviewText(file: string): string {
  const text = readText(file);
  if (text !== undefined) return text;
  throw new RecordError([
    { file, message: 'is a link to a file that is not there. Restore that, or remove the link.' },
  ]);
}

/** Saves whoever writes a review in an editor from looking the digest up. */
function withDigest(fault: Fault, tool: ToolDefinition | undefined): Fault {
  if (fault.field !== 'digest' || !tool) return fault;
  return { ...fault, message: `${fault.message} That of the present definition is ${digestOf(tool)}` };
}

function dateFaults(file: string, { date, expires = date, firstReviewed = date }: Review): Fault[] {
  const faults: Fault[] = [];
  if (expires < date)
    faults.push({ file, field: 'expires', message: `is before the review's date, ${date}. Correct one of them.` });
  if (firstReviewed > date)
    faults.push({ file, field: 'firstReviewed', message: `is after the review's date, ${date}. Correct one of them.` });
  return faults;
}

/** Returns the file. Of a review that was there, the notes and comments stay. */
export function writeReview(content: string, id: string, toolName: string, review: Review): string {
  const file = reviewFile(content, id, toolSlug(toolName));
  const data = validate(file, reviewSchema, { ...review, tool: toolName });
  const previous = readText(file);
  writeText(file, previous === undefined ? formatDocument({ data, body: '' }) : reviseDocument(file, previous, data));
  return file;
}
