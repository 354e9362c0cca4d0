import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({ resolve: { conditions: ['@mm/source', ...defaultClientConditions] } })
