import { defineConfig } from 'vitest/config';

const project = (name) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});

// `samples` needs the reference material, so only CI runs it.
export default defineConfig({
  test: { globalSetup: ['tests/support/content.ts'], projects: [project('unit'), project('samples')] },
});
