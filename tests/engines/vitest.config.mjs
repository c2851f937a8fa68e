import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['*.test.ts'],
    setupFiles: ['../support/seed.ts'],
    testTimeout: 600_000,
    // One engine at a time: each client is a large program, and they time out when starved.
    fileParallelism: false,
  },
});
