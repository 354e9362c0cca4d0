import { Mastermind } from '@mm/react'
import { fr } from '@mm/react/fr'
import '@mm/react/styles.css'

export default function Page() {
  return <Mastermind messages={fr} />
}
