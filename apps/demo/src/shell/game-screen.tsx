import { Board, Controls, type GameStore, MastermindProvider, Par, PegPicker } from '@mm/react'
import { lazy, type ReactNode, Suspense } from 'react'
import { useStore } from 'zustand'
import { ReviewLink } from '../coach/review-link.tsx'
import { storedCoach } from '../coach/stored.ts'
import { useLabSolver } from '../lab/hints/use-lab-solver.ts'
import { useLook } from '../settings/use-text.ts'
import { Header } from './header.tsx'
import './game-screen.css'

const CandidatesAid = lazy(() => import('../coach/candidates-aid.tsx'))
const LabSolverAid = lazy(() => import('../lab/hints/lab-solver-aid.tsx'))

interface GameScreenProps {
  title: string
  store: GameStore
  /** Above the board on a phone, beside it on a desktop. */
  top: ReactNode
  /** Between the picker and the buttons, on one line with the link to the review. */
  children?: ReactNode
}

/** A game that fills the window. The provider holds the header too, so that keys work wherever the focus is. */
export function GameScreen({ title, store, top, children }: GameScreenProps) {
  const solver = useLabSolver()
  const showCandidates = useStore(storedCoach, (coach) => coach.showCandidates)
  return (
    // oxlint-disable-next-line jsx-a11y/no-autofocus -- the game is the page
    <MastermindProvider {...useLook()} className="screen game-screen" store={store} solver={solver} autoFocus>
      <Header />
      <main className="game">
        <h1 className="visually-hidden">{title}</h1>
        <div className="game-top">{top}</div>
        <Board />
        <div className="game-bottom">
          <PegPicker />
          <Suspense>
            {showCandidates && <CandidatesAid />}
            {solver && <LabSolverAid />}
          </Suspense>
          <div className="row game-extras">
            <ReviewLink />
            {children}
          </div>
          <Controls />
          <Par />
        </div>
      </main>
    </MastermindProvider>
  )
}
