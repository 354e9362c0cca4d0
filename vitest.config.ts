import { defineConfig } from 'vitest/config'

const conditions = ['@mm/source']
const project = (name: string, root: string, environment: string) => ({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    name,
    root,
    environment,
    include: ['src/**/*.test.{ts,tsx}', 'examples/**/*.test.ts'],
    testTimeout: 60_000,
  },
})

export default defineConfig({
  test: {
    projects: [
      project('engine', 'packages/engine', 'node'),
      project('react', 'packages/react', 'jsdom'),
      project('demo', 'apps/demo', 'jsdom'),
    ],
  },
})
