import { openServer } from '../../catalog/open.ts';
import { firstReviewedBefore } from '../../catalog/renewal.ts';
import { InputError } from '../../model/errors.ts';
import { countOf } from '../../model/text.ts';
import { writeReview } from '../../store/reviews.ts';
import { oneLine } from '../check/words.ts';
import { print } from '../output.ts';
import { warnOfLapsed } from './accept.ts';
import { expiryOf, reviewerOf, type ReviewFlags } from './flags.ts';

/** Moves the expiry of a server's reviews on. Only time is forgiven: a changed definition still needs a reader. */
export function renewReviews(id: string, flags: ReviewFlags, today: string): void {
  const expires = expiryOf(flags, today);
  if (expires === undefined) throw new InputError('--renew needs the new last day. Give it with --expires.');
  const { tools } = openServer(flags.content, id, today);
  const reviewer = reviewerOf(flags);

  let renewed = 0;
  for (const { name, review } of tools) {
    if (!review?.expires || review.expires >= expires || review.state === 'changed') continue;
    const { state, notes, ...earlier } = review;
    const signed = { reviewer, date: today, firstReviewed: firstReviewedBefore(earlier, today) };
    writeReview(flags.content, id, name, { ...earlier, ...signed, reason: flags.reason ?? earlier.reason, expires });
    print(`${(earlier.decision ?? 'profile').padEnd(7)}  ${oneLine(name)}`);
    renewed += 1;
  }
  print(`Renewed ${countOf(renewed, 'review')} of ${id} until ${expires}.`);
  warnOfLapsed(tools.filter(({ review }) => review?.state === 'changed'));
}
