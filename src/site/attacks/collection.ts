import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';

export const attacks = defineCollection({
  loader: glob({ base: 'content/attacks', pattern: '*.mdx' }),
  schema: z.object({ title: z.string(), description: z.string() }),
});
