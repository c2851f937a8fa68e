import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';

export const guides = defineCollection({
  loader: glob({ base: 'content/guides', pattern: '*.mdx' }),
  schema: z.object({ title: z.string(), description: z.string() }),
});
