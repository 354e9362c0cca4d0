import { type Code, createGame, playGuess, presets } from '@mm/engine'
import { Mastermind, type Referee } from '@mm/react'
import { useState } from 'react'

/** Stands in for your server, which would keep one such game for each player. */
function createServer() {
  let game = createGame(presets.classic)
  return {
    restart() {
      game = createGame(presets.classic)
    },
    guess(guess: Code) {
      game = playGuess(game, guess)
      return game.turns.at(-1)!.feedback
    },
    reveal() {
      if (game.status === 'playing') throw new Error('The game is not over.')
      return game.secret
    },
  }
}

export function ServerHeldSecret() {
  const [server] = useState(createServer)
  const [offline, setOffline] = useState(false)

  const referee: Referee = {
    // In your app: fetch('/api/guess', { method: 'POST', body: JSON.stringify(guess), signal })
    async score(guess, { signal }) {
      await new Promise((resolve) => setTimeout(resolve, 600))
      signal.throwIfAborted()
      if (offline) throw new Error('The network is down.')
      return server.guess(guess)
    },
    reveal: () => server.reveal(),
  }

  return (
    <Mastermind rules="classic" referee={referee} onNewGame={() => server.restart()} showSettings={false}>
      <label>
        <input type="checkbox" checked={offline} onChange={() => setOffline(!offline)} /> Cut the network
      </label>
    </Mastermind>
  )
}
