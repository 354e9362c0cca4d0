import { Board, Controls, type GameStore, MastermindProvider, Par, PegPicker } from '@mm/react'
import type { ReactNode } from 'react'
import { useLook } from '../settings/use-text.ts'
import { Header } from './header.tsx'
import './game-screen.css'

interface GameScreenProps {
  title: string
  store: GameStore
  /** Above the board on a phone, beside it on a desktop. */
  top: ReactNode
  /** Between the picker and the buttons. */
  children?: ReactNode
}

/** A game that fills the window. The provider holds the header too, so that keys work wherever the focus is. */
export function GameScreen({ title, store, top, children }: GameScreenProps) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-autofocus -- the game is the page
    <MastermindProvider {...useLook()} className="screen game-screen" store={store} autoFocus>
      <Header />
      <main className="game">
        <h1 className="visually-hidden">{title}</h1>
        <div className="game-top">{top}</div>
        <Board />
        <div className="game-bottom">
          <PegPicker />
          {children}
          <Controls />
          <Par />
        </div>
      </main>
    </MastermindProvider>
  )
}
