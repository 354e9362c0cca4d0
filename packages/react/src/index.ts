'use client'

export { Board } from './components/board.tsx'
export { type PaletteEntry, useMastermind } from './components/context.ts'
export { Controls, type ControlsProps } from './components/controls.tsx'
export { DifficultyPicker } from './components/difficulty-picker.tsx'
export { LocationCheckSwitch } from './components/location-check-switch.tsx'
export { Mastermind, type MastermindProps } from './components/mastermind.tsx'
export { MastermindProvider } from './components/mastermind-provider.tsx'
export { Par } from './components/par.tsx'
export { Peg, type PegProps } from './components/peg.tsx'
export { PegPicker } from './components/peg-picker.tsx'
export type { MastermindProviderProps } from './components/provider-props.ts'
export { ResultPins, type ResultPinsProps } from './components/result-pins.tsx'
export { parOf } from './machine/par-of.ts'
export type { AsyncSolver, Hint } from './machine/types.ts'
export type { Messages } from './messages/types.ts'
export { createGameStore } from './store/create-game-store.ts'
export type {
  GameOptions,
  GameResult,
  GameSetup,
  GameState,
  GameStore,
  PlayedTurn,
  Problem,
  Referee,
} from './store/types.ts'
