import '../packages/react/src/styles/index.css'
import type { Preview } from '@storybook/react-vite'
import type { ArgTypesEnhancer } from 'storybook/internal/types'

interface Documented {
  __docgenInfo?: { props?: Record<string, { description?: string }> }
}

/** Storybook reads a default from the destructuring only. Most of ours are in a `@default` tag. */
const showDefaults: ArgTypesEnhancer = ({ component, argTypes }) => {
  const props = (component as Documented | undefined)?.__docgenInfo?.props ?? {}
  for (const [name, argType] of Object.entries(argTypes)) {
    const summary = /@default (.+)/.exec(props[name]?.description ?? '')?.[1]
    if (summary) argTypes[name] = { ...argType, table: { ...argType.table, defaultValue: { summary } } }
  }
  return argTypes
}

const preview: Preview = {
  argTypesEnhancers: [showDefaults],
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
    controls: { expanded: true },
    docs: { codePanel: true },
    options: {
      storySort: { order: ['Introduction', 'Components', ['Mastermind'], 'Theme playground', 'Recipes'] },
    },
  },
}

export default preview
