import { useEffect, useInsertionEffect, useRef, useState } from 'react'
import { createGameStore } from '../store/create-game-store.ts'
import { refuse } from '../store/refuse.ts'
import { checkOptions, sessionOf } from '../store/session.ts'
import { resolveRules } from '../store/setup.ts'
import type { GameOptions, GameSetup, GameStore } from '../store/types.ts'

/** The host's store, or one of the provider's own that follows its props. */
export function useProvidedStore(
  given: GameStore | undefined,
  setup: GameSetup,
  options: GameOptions,
): GameStore {
  checkOptions(options)
  if (given && Object.values(setup).some((value) => value !== undefined)) {
    refuse('With store, give rules, seed, secret and turns to createGameStore() instead.')
  }
  const [own] = useState(() => {
    const created = createGameStore({ ...setup, referee: options.referee })
    // The latest props, attached below, are this store's only options.
    sessionOf(created).options = {}
    return created
  })
  const store = given ?? own

  // Insertion effects run before any child's effect can call an action.
  const host = useRef(options)
  useInsertionEffect(() => {
    host.current = options
  })
  useInsertionEffect(() => {
    const { providers } = sessionOf(store)
    providers.add(host)
    return () => void providers.delete(host)
  }, [store])
  useEffect(() => store.getState().cancel, [store])

  // Compared by value, so that an equal inline object does not restart the game.
  const key = JSON.stringify([resolveRules(setup.rules), setup.seed?.toString(), setup.secret, setup.turns])
  const started = useRef(key)
  useEffect(() => {
    if (started.current === key) return
    started.current = key
    sessionOf(own).start(setup)
  })

  return store
}
