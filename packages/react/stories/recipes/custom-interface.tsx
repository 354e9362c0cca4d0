import { formatCode, parseCode } from '@mm/engine'
import { createGameStore } from '@mm/react'
import { type SubmitEvent, useState, useSyncExternalStore } from 'react'

/** No component and no stylesheet of the library: only the store. zustand's `useStore` works too. */
export function CustomInterface() {
  const [store] = useState(() => createGameStore({ rules: 'classic' }))
  const game = useSyncExternalStore(store.subscribe, store.getState, store.getInitialState)
  const [text, setText] = useState('')
  const [complaint, setComplaint] = useState('')

  function submit(event: SubmitEvent) {
    event.preventDefault()
    try {
      game.setDraft(parseCode(text, game.rules))
      void game.submit()
      setText('')
      setComplaint('')
    } catch (error) {
      setComplaint((error as Error).message)
    }
  }

  return (
    <form onSubmit={submit} style={{ font: '1rem/2 monospace' }}>
      <ol aria-live="polite">
        {game.turns.map(({ guess, feedback }, row) => (
          <li key={row}>
            {formatCode(guess)}: {feedback.exact} exact, {feedback.misplaced} misplaced
          </li>
        ))}
      </ol>
      <label>
        Four digits from 1 to 6 <input value={text} onChange={(event) => setText(event.target.value)} />
      </label>
      <p role="status">
        {game.secret ? `Game ${game.status}. The secret was ${formatCode(game.secret)}.` : complaint}
      </p>
      <button type="submit">Guess</button>{' '}
      <button type="button" onClick={() => void game.solve()}>
        Give up
      </button>{' '}
      <button type="button" onClick={() => game.newGame()}>
        New game
      </button>
    </form>
  )
}
