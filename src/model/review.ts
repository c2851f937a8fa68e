import { z } from 'zod';
import { daySchema } from './tool-list.ts';
import { CATEGORIES, DECISIONS, RISKS } from './vocabulary.ts';

/** The front matter of `servers/<id>/reviews/<tool>.md`. */
export const reviewSchema = z.strictObject({
  tool: z.string().min(1).optional().describe('The tool’s name. Needed only where it differs from the file’s name.'),
  digest: z
    .string()
    .regex(/^sha256:[0-9a-f]{64}$/, 'must be the digest of the definition that was reviewed')
    .describe('The digest of the definition that was reviewed.'),
  decision: z.enum(DECISIONS).optional(),
  category: z.enum(CATEGORIES).optional(),
  risk: z.enum(RISKS).optional(),
  rationale: z.string().min(1).optional(),
  faq: z.array(z.strictObject({ question: z.string().min(1), answer: z.string().min(1) })).optional(),
  dismiss: z.array(z.string()).optional().describe('Ids of findings that do not apply.'),
  reason: z.string().min(1),
  reviewer: z.string().min(1),
  date: daySchema,
  expires: daySchema.optional().describe('The last day on which the review holds.'),
});
export type Review = z.infer<typeof reviewSchema>;
