import { spawnSync } from 'node:child_process';
import { userInfo } from 'node:os';
import { InputError } from '../../model/errors.ts';
import { suggestion } from '../../model/nearest.ts';
import { REVIEW_SETTINGS, type Review, type ReviewSetting } from '../../model/review.ts';
import { daySchema } from '../../model/tool-list.ts';
import type { Profile } from '../../model/vocabulary.ts';

export interface ReviewFlags extends Partial<Pick<Review, Exclude<ReviewSetting, 'faq'> | 'reason' | 'reviewer'>> {
  content: string;
  question?: string[];
  answer?: string[];
  unset?: string[];
  keep?: boolean;
  acceptRecommended?: boolean;
  renew?: boolean;
  profile?: Profile;
  digest?: boolean;
}

/** An empty value is most often a shell variable that was never set. */
export function refuseBlanks(flags: ReviewFlags): void {
  for (const [flag, value] of Object.entries(flags)) {
    if ([value].flat().some((text) => typeof text === 'string' && text.trim() === ''))
      throw new InputError(`--${flag} is empty. Give it a value.`);
  }
}

export function reviewerOf({ reviewer, content }: ReviewFlags): string {
  const name = reviewer ?? (gitUser(content) || systemUser());
  if (!name) throw new InputError('Neither git nor the system knows your name. Give it with --reviewer.');
  return name;
}

/** Asked in the content folder, whose repository may have an identity of its own. */
function gitUser(content: string): string {
  const { status, stdout } = spawnSync('git', ['config', 'user.name'], { cwd: content, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : '';
}

function systemUser(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has no entry in the password file.
    return process.env.USER;
  }
}

export function expiryOf({ expires }: ReviewFlags, today: string): string | undefined {
  if (expires === undefined) return undefined;
  if (/^\d{1,4}d$/.test(expires)) {
    const day = new Date(today);
    day.setUTCDate(day.getUTCDate() + Number.parseInt(expires));
    return day.toISOString().slice(0, 10);
  }
  if (!daySchema.safeParse(expires).success)
    throw new InputError(`--expires takes a day written YYYY-MM-DD, or days from now such as 90d, not "${expires}".`);
  if (expires < today) throw new InputError(`--expires ${expires} has passed. Give ${today} or a later day.`);
  return expires;
}

export function faqOf({ question = [], answer = [] }: ReviewFlags): Review['faq'] {
  if (question.length !== answer.length) throw new InputError('Give one --answer for each --question.');
  return question.length > 0
    ? question.map((text, index) => ({ question: text, answer: answer[index] ?? '' }))
    : undefined;
}

export function unsetOf({ unset = [] }: ReviewFlags): ReviewSetting[] {
  return unset.map((name) => {
    const field = REVIEW_SETTINGS.find((setting) => setting === name);
    if (field) return field;
    throw new InputError(`--unset takes one of ${REVIEW_SETTINGS.join(', ')}.${suggestion(name, REVIEW_SETTINGS)}`);
  });
}
