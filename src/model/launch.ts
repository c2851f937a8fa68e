import { z } from 'zod';

const variableNames = z
  .array(z.string().min(1))
  .default([])
  .describe('Environment variables that the server needs: names only.');
const args = z.array(z.string()).default([]).describe('Arguments. ${NAME} is filled in from the environment.');

/** How to reach a server again. It never holds a secret, only `${NAME}` references to the environment. */
export const launchSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('stdio'),
    command: z.string().min(1),
    args,
    env: variableNames,
    cwd: z.string().optional(),
  }),
  z.strictObject({
    type: z.literal('npm'),
    package: z.string().min(1).describe('An npm package with its version, such as @playwright/mcp@1.0.0.'),
    bin: z.string().optional().describe('Which of the package’s programs to run, when it has several.'),
    args,
    env: variableNames,
    placeholders: z
      .record(z.string(), z.string())
      .optional()
      .describe('Made-up values for variables that must have a certain form.'),
  }),
  z.strictObject({
    type: z.enum(['http', 'sse']),
    url: z.string().min(1),
    headers: z.record(z.string(), z.string()).default({}).describe('Header templates, such as "Bearer ${TOKEN}".'),
  }),
]);
export type Launch = z.infer<typeof launchSchema>;
export type NpmLaunch = Extract<Launch, { type: 'npm' }>;
export type RemoteLaunch = Extract<Launch, { url: string }>;

export function remoteUrlOf(launch: Launch | undefined): string | undefined {
  return launch && 'url' in launch ? launch.url : undefined;
}
