import { z } from 'zod';
import { daySchema } from './tool-list.ts';
import { CATEGORIES, DECISIONS, RISKS } from './vocabulary.ts';

const prose = z.string().trim().min(1);

/** The front matter of `servers/<id>/reviews/<tool>.md`. */
export const reviewSchema = z.strictObject({
  tool: z.string().min(1).optional().describe('The tool’s name. If given, it must agree with the file’s name.'),
  digest: z
    .string()
    .regex(/^sha256:[0-9a-f]{64}$/, 'must be "sha256:" and 64 hexadecimal digits')
    .describe('The digest of the definition that was reviewed.'),
  decision: z.enum(DECISIONS).optional(),
  category: z.enum(CATEGORIES).optional(),
  risk: z.enum(RISKS).optional(),
  rationale: prose.optional(),
  faq: z.array(z.strictObject({ question: prose, answer: prose })).optional(),
  dismiss: z.array(z.string()).optional().describe('Ids of findings that do not apply.'),
  reason: prose,
  reviewer: prose,
  date: daySchema,
  expires: daySchema.optional().describe('The last day on which the review holds.'),
  firstReviewed: daySchema.optional().describe('The day of the tool’s first review, where this one replaced it.'),
});
export type Review = z.infer<typeof reviewSchema>;

/** The fields that a review may set or leave out. */
export const REVIEW_SETTINGS = ['decision', 'category', 'risk', 'rationale', 'faq', 'dismiss', 'expires'] as const;
export type ReviewSetting = (typeof REVIEW_SETTINGS)[number];
