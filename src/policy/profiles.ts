import type { PolicySubject } from '../model/verdict.ts';
import type { Profile, Risk } from '../model/vocabulary.ts';
import { isStricter, type Action } from './actions.ts';

export const DEFAULT_PROFILE: Profile = 'supervised';

export const PROFILE_TERMS: Record<Profile, { label: string; meaning: string; actions: Record<Risk, Action> }> = {
  'read-only': {
    label: 'Read-only',
    meaning: 'Allows only tools that clearly just read.',
    actions: { low: 'allow', medium: 'deny', unrated: 'deny', high: 'deny', critical: 'deny' },
  },
  supervised: {
    label: 'Supervised',
    meaning: 'Reads run freely, and a person approves the rest. Critical tools are denied.',
    actions: { low: 'allow', medium: 'ask', unrated: 'ask', high: 'ask', critical: 'deny' },
  },
  autonomous: {
    label: 'Autonomous',
    meaning: 'Medium-risk tools run freely too, rate-limited where the client can. Critical tools are denied.',
    actions: { low: 'allow', medium: 'rate-limit', unrated: 'ask', high: 'ask', critical: 'deny' },
  },
};

export interface Recommendation {
  action: Action;
  /** One sentence. It holds none of the server's own text. */
  reason: string;
  /** What decided it. */
  basis: 'profile' | 'review' | 'hold' | 'choice';
}

const VERBS: Record<Action, string> = {
  allow: 'allows',
  'rate-limit': 'rate-limits',
  ask: 'requires approval for',
  deny: 'denies',
};

const HOLD_REASONS = {
  lapsed: 'The tool’s review has lapsed, so it is held until someone reviews it again.',
  added: 'The tool was added after the server was reviewed, so it is held until someone reviews it.',
};

/** What to do with a tool. A current review beats the profile, and a hold is a floor under both. */
export function recommend(subject: PolicySubject, profile: Profile = DEFAULT_PROFILE): Recommendation {
  const { decision } = subject;
  if (!decision) return withHold(subject, byProfile(subject, profile));
  return withHold(subject, { action: decision, reason: `A review ${VERBS[decision]} this tool.`, basis: 'review' });
}

/** A reader's own choice. It beats the profile and a review, but not a hold. */
export function choose(subject: PolicySubject, action: Action): Recommendation {
  return withHold(subject, { action, reason: `This policy ${VERBS[action]} the tool.`, basis: 'choice' });
}

function withHold({ hold }: PolicySubject, wanted: Recommendation): Recommendation {
  if (!hold || !isStricter(hold.atLeast, wanted.action)) return wanted;
  return { action: hold.atLeast, reason: HOLD_REASONS[hold.why], basis: 'hold' };
}

function byProfile({ risk, confidence }: PolicySubject, profile: Profile): Recommendation {
  const doubtful = profile === 'read-only' && risk === 'low' && confidence === 'low';
  const action = doubtful ? 'deny' : PROFILE_TERMS[profile].actions[risk];
  const tools = doubtful ? 'tools judged with low confidence' : `${risk === 'unrated' ? risk : `${risk}-risk`} tools`;
  return { action, reason: `The ${profile} profile ${VERBS[action]} ${tools}.`, basis: 'profile' };
}
