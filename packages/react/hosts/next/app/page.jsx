// A server component, with no client wrapper.
import { Mastermind } from '@mm/react'
import '@mm/react/styles.css'

export default function Page() {
  return <Mastermind rules="classic" secret={[2, 0, 4, 1]} />
}
