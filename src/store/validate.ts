import type { z } from 'zod';
import { RecordError, type Fault } from '../model/errors.ts';
import { suggestion } from '../model/nearest.ts';
import { isObject } from '../model/tool.ts';

type Issue = z.core.$ZodIssue;

const TYPE_REMEDIES: Record<string, string> = {
  string: 'must be text. Put the value in quotes',
  array: 'must be a list, such as [a, b]',
  object: 'must be a set of fields, one "name: value" a line',
  record: 'must be a set of fields, one "name: value" a line',
  boolean: 'must be true or false',
  number: 'must be a number',
  int: 'must be a whole number',
};

/** Checks a file's data, and turns each failure into a sentence with its field and remedy. */
export function validate<Schema extends z.ZodObject>(file: string, schema: Schema, data: unknown): z.infer<Schema> {
  // A field left blank in YAML is null, and means the same as one left out.
  const filled = isObject(data) ? Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null)) : data;
  const result = schema.safeParse(filled, { reportInput: true });
  if (result.success) return result.data;
  const knownFields = Object.keys(schema.shape);
  throw new RecordError(result.error.issues.flatMap((issue) => faultsOf(file, issue, knownFields)));
}

function faultsOf(file: string, issue: Issue, knownFields: string[]): Fault[] {
  const path = issue.path.map(String);
  if (issue.code !== 'unrecognized_keys') return [{ file, field: path.join('.'), message: sentenceFor(issue) }];
  return issue.keys.map((key) => ({
    file,
    field: [...path, key].join('.'),
    message: `is not a known field.${(path.length === 0 && suggestion(key, knownFields)) || ' Remove it.'}`,
  }));
}

function sentenceFor(issue: Issue): string {
  if (issue.code === 'invalid_value') {
    const values = issue.values.map(String);
    return `must be one of ${values.join(', ')}.${typeof issue.input === 'string' ? suggestion(issue.input, values) : ''}`;
  }
  if (issue.input === undefined) return 'is missing. Add it.';
  if (issue.code === 'invalid_type') return `${TYPE_REMEDIES[issue.expected] ?? `must be ${issue.expected}`}.`;
  if (issue.code === 'too_small' && issue.origin === 'string') return 'is empty. Fill it in.';
  return `${issue.message}.`;
}

/** Runs a reader, and adds what it finds wrong to `faults` so that the next file is still read. */
export function collectFaults<T>(faults: Fault[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    faults.push(...error.faults);
    return undefined;
  }
}
