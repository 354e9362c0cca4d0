import { Mastermind } from '@mm/react'
import '@mm/react/styles.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Mastermind rules="classic" secret={[2, 0, 4, 1]} />
  </StrictMode>,
)
