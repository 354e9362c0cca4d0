import { DifficultyPicker, LocationCheckSwitch } from '@mm/react'
import { useText } from '../settings/use-text.ts'
import { ShareButton } from '../share/share-button.tsx'
import { GameScreen } from '../shell/game-screen.tsx'
import { MoreRules } from './more-rules.tsx'
import { playStore } from './play-store.ts'
import { playText } from './text.ts'

export function PlayPage() {
  return (
    <GameScreen
      title={useText(playText).title}
      store={playStore}
      top={
        <>
          <DifficultyPicker />
          <div className="row spread">
            <LocationCheckSwitch />
            <MoreRules />
          </div>
        </>
      }
    >
      <ShareButton />
    </GameScreen>
  )
}
