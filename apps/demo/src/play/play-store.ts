import { createGameStore } from '@mm/react'

/** The first screen's game. It outlives the page, so that a visit to another one loses nothing. */
export const playStore = createGameStore({ rules: 'easy' })
