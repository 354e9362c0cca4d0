import react from '@vitejs/plugin-react'
import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({
  // Relative addresses let the build run from any folder of any static host.
  base: './',
  plugins: [react()],
  // The packages are read from source, so that editing one reloads the demo.
  resolve: { conditions: ['@mm/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: { cssTarget: ['chrome123', 'firefox125', 'safari17.5'] },
})
