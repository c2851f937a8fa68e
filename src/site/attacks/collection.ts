import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { attackSchema } from './schema.ts';

export const attacks = defineCollection({
  loader: glob({ base: 'content/attacks', pattern: '*.mdx' }),
  schema: attackSchema,
});
