import { z } from 'zod';
import { launchSchema } from './launch.ts';

export const webUrlSchema = z.url({
  protocol: /^https?$/,
  error: 'must be a web address that starts with https:// or http://',
});

/** The front matter of `servers/<id>/server.md`. */
export const serverSchema = z.strictObject({
  name: z.string().min(1).describe('The name that readers know the server by.'),
  description: z.string().optional(),
  package: z
    .string()
    .regex(/^[a-z]+:\S+$/, 'must be written ecosystem:name, such as npm:@playwright/mcp or pypi:odoo-mcp')
    .optional()
    .describe('ecosystem:name, without a version.'),
  repository: webUrlSchema.optional(),
  homepage: webUrlSchema.optional(),
  license: z.string().optional().describe('The server’s licence, as an SPDX expression.'),
  launch: launchSchema.optional(),
});
export type ServerFacts = z.infer<typeof serverSchema>;
