import { defineConfig } from 'vitest/config'

const conditions = ['@mm/source']
const domSetup = `${import.meta.dirname}/packages/react/src/testing/setup.ts`

const project = (name: string, root: string, environment: 'node' | 'jsdom') => ({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    name,
    root,
    environment,
    include: ['{src,examples,scripts}/**/*.test.{ts,tsx}'],
    setupFiles: environment === 'jsdom' ? [domSetup] : [],
    testTimeout: 60_000,
  },
})

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('engine', 'packages/engine', 'node'),
      project('react', 'packages/react', 'jsdom'),
      project('demo', 'apps/demo', 'jsdom'),
    ],
  },
})
