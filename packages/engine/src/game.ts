import { checkSecret } from './code.ts'
import { MastermindError } from './error.ts'
import { addTurn, statusOf } from './position.ts'
import { drawSecret, secureRandom, seededSecret } from './random.ts'
import { checkRules } from './rules.ts'
import { score } from './score.ts'
import type { Code, Game, Rules } from './types.ts'

/** A game whose secret is the one given, the one that `seed` stands for, or a random one. */
export function createGame(rules: Rules, options: { secret?: Code; seed?: number | string } = {}): Game {
  const checked = checkRules(rules)
  if (typeof options !== 'object' || !options || Array.isArray(options)) {
    throw new MastermindError('invalid-option', 'The options of a game are { secret } or { seed }.')
  }
  let { secret } = options
  if (secret === undefined) {
    secret =
      options.seed === undefined ? drawSecret(checked, secureRandom) : seededSecret(checked, options.seed)
  } else if (options.seed !== undefined) {
    throw new MastermindError('invalid-option', 'Give a secret or a seed, not both.')
  }
  checkSecret(secret, checked)
  return { rules: checked, turns: [], secret: [...secret], status: 'playing' }
}

/** The game after one more guess. */
export function playGuess(game: Game, guess: Code): Game {
  const position = addTurn(game, { guess, feedback: score(game?.secret, guess, game?.rules) })
  return { ...position, secret: game.secret, status: statusOf(position) }
}
