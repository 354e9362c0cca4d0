import { Mastermind, type Messages } from '@mm/react'

// In the order of the keyboard, so that each key types its own digit.
const palette = '1 2 3 4 5 6 7 8 9 0'.split(' ').map((digit) => ({
  name: digit,
  symbol: digit,
  fill: '#f4f0e6',
  ink: '#222',
}))

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`

const messages: Partial<Messages> = {
  picker: 'Digits',
  prompt: (pegs) => `Guess the ${pegs} different digits.`,
  feedback: ({ exact, misplaced }) => `${count(exact, 'bull')}, ${count(misplaced, 'cow')}`,
}

export function BullsAndCows() {
  return (
    <Mastermind
      rules={{ pegs: 4, colors: 10, repeats: false }}
      palette={palette}
      messages={messages}
      showSettings={false}
    />
  )
}
