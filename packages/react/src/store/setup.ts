import {
  addTurn,
  type Code,
  createGame,
  defineRules,
  MastermindError,
  presets,
  type Rules,
  score,
  statusOf,
  type Turn,
} from '@mm/engine'
import { emptyDraft, replace } from './draft.ts'
import { refuse } from './refuse.ts'
import type { GameFacts, GameSetup, PlayedTurn, RulesChoice } from './types.ts'

export function resolveRules(rules: RulesChoice = 'easy'): Rules {
  if (typeof rules !== 'string') return defineRules(rules)
  if (Object.hasOwn(presets, rules)) return presets[rules]
  throw new MastermindError(
    'invalid-rules',
    `rules must be an object, or one of ${Object.keys(presets).join(', ')}; got "${rules}".`,
  )
}

export const sameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** Would `secret` have earned this feedback on every turn? */
export const fits = (secret: Code, rules: Rules, turns: readonly Turn[]): boolean =>
  turns.every(({ guess, feedback }) => sameValue(score(secret, guess, rules), feedback))

type Record = Pick<GameFacts, 'rules' | 'turns' | 'status'>

/** The engine checks the turn and decides the outcome; the store only adds who played it. */
export function recordTurn({ rules, turns }: Record, turn: Turn, by: PlayedTurn['by'] = 'player'): Record {
  const position = addTurn({ rules, turns }, turn)
  if (!['player', 'hint', 'machine'].includes(by)) refuse('by must be one of player, hint, machine.')
  const status = statusOf(position)
  return {
    rules,
    turns: [...turns, { ...position.turns.at(-1)!, by }],
    status: status === 'won' && by === 'machine' ? 'solved' : status,
  }
}

/** Validates a setup. The secret comes back apart from the facts, which anyone may select. */
export function openGame(setup: GameSetup, hasReferee: boolean) {
  const rules = resolveRules(setup.rules)
  const { turns = [] } = setup
  if (!Array.isArray(turns as unknown)) refuse('turns must be a list.')
  let record: Record = { rules, turns: [], status: 'playing' }
  for (const turn of turns) record = recordTurn(record, turn, turn?.by)
  const playing = record.status === 'playing'

  const given = setup.secret !== undefined || setup.seed !== undefined
  if (given && hasReferee && playing) refuse('Give a referee or a secret, not both.')
  const secret = given ? createGame(rules, setup).secret : null
  if (secret && !fits(secret, rules, record.turns)) {
    throw new MastermindError('contradiction', 'The feedback in turns must be from this secret.')
  }
  const found = record.status === 'lost' ? null : record.turns.at(-1)?.guess

  const facts: Omit<GameFacts, 'gameNumber'> = {
    ...record,
    ...replace(rules, (playing && setup.draft) || emptyDraft(rules)),
    secret: playing ? null : (secret ?? found ?? null),
    assisted: !!setup.assisted || record.turns.some((turn) => turn.by !== 'player'),
    activity: 'idle',
    progress: 0,
    hint: null,
    problem: null,
    pendingRules: null,
  }
  return { facts, secret }
}
