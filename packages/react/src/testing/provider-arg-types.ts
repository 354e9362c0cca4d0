import { presets } from '@mm/engine'
import { solvers } from '@mm/engine/solvers'
import { forwarded } from './states.tsx'

const typed = (summary: string) => ({ table: { type: { summary } } })

/** Controls and type names for the props whose types are too rich for Storybook to guess. */
export const providerArgTypes = {
  ...forwarded,
  rules: { ...typed('PresetName | Partial<Rules>'), control: 'select', options: Object.keys(presets) },
  seed: { ...typed('number | string'), control: 'text' },
  turns: typed('Turn[]'),
  draft: typed('(number | null)[]'),
  solver: { ...typed('SolverName | AsyncSolver'), control: 'select', options: Object.keys(solvers) },
  theme: {
    ...typed('string'),
    control: 'inline-radio',
    options: ['system', 'light', 'dark', 'high-contrast'],
  },
  messages: typed('Partial<Messages>'),
  palette: typed('{ name?, fill?, ink?, symbol? }[]'),
  store: { ...typed('GameStore'), control: false },
  referee: { control: false },
  children: { control: false },
} as const
