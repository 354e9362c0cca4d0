import '../packages/react/src/styles/index.css'
import type { Preview } from '@storybook/react-vite'

const preview: Preview = {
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
