import type { Fault } from '../model/errors.ts';
import type { ServerRecord } from '../model/record.ts';

/** A mistyped id would dismiss nothing, while its reviewer believes otherwise. */
export function dismissalFaults({ reviews }: ServerRecord): Fault[] {
  return reviews.flatMap(({ file, dismiss = [] }) =>
    dismiss
      .filter((id) => !id.includes('/'))
      .map((id) => ({ file, field: 'dismiss', message: `has "${id}", which is not the id of a finding. Remove it.` })),
  );
}
