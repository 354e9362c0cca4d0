import { presets } from '@mm/engine'
import { solvers } from '@mm/engine/solvers'
import { forwarded } from './states.tsx'

/** Controls for the props whose types are too rich for Storybook to guess. */
export const providerArgTypes = {
  ...forwarded,
  rules: { control: 'select', options: Object.keys(presets) },
  solver: { control: 'select', options: Object.keys(solvers) },
  theme: { control: 'inline-radio', options: ['system', 'light', 'dark', 'high-contrast'] },
  seed: { control: 'text' },
  store: { control: false },
  referee: { control: false },
  children: { control: false },
} as const
