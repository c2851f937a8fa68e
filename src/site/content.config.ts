import { defineCollection } from 'astro:content';
import { z } from 'astro/zod';
import { CATEGORIES, LIST_STATUSES, RISKS } from '../model/vocabulary.ts';
import { attacks } from './attacks/collection.ts';
import { catalogLoader } from './data/loaders.ts';
import { guides } from './guides/collection.ts';

const oneOf = <T extends string>(values: readonly T[]) => z.enum(values as [T, ...T[]]);

// Entries stay slim, because Astro holds the whole store in memory several times over. Pages read the rest with `serverById`.
const servers = defineCollection({
  loader: catalogLoader('servers', ({ id, status }) => [{ id, data: { status } }]),
  schema: z.object({ status: oneOf(LIST_STATUSES) }),
});

const tools = defineCollection({
  loader: catalogLoader('tools', ({ id, tools }) =>
    tools.map(({ slug, category, risk }, index) => ({
      id: `${id}/${slug}`,
      data: { server: id, index, category, risk },
    })),
  ),
  schema: z.object({ server: z.string(), index: z.number(), category: oneOf(CATEGORIES), risk: oneOf(RISKS) }),
});

export const collections = { servers, tools, attacks, guides };
