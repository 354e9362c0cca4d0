// A brain fills in a play place by place, and backs up as soon as it earns more pins than a line got.
import { CHECK_EXACT, CHECK_GOOD, CHECK_PERFECT, MasterMindMachine } from '@mm/engine/brain'

export default class BacktrackingBrain extends MasterMindMachine {
  override getAutomaticPlay(): number[] {
    const play = super.getAutomaticPlay()
    this.fill(play, 0)
    return play
  }

  private fill(play: number[], place: number): boolean {
    if (place === play.length) return this.checkPlay(play, CHECK_PERFECT + CHECK_GOOD + CHECK_EXACT)
    for (let color = 0; color < this.mGame.getMaxColors(); color++) {
      if (!this.mGame.getDoubles() && this.checkForDoubles(color, play)) continue
      play[place] = color
      if (this.checkPlay(play, CHECK_PERFECT + CHECK_GOOD) && this.fill(play, place + 1)) return true
      play[place] = -1
    }
    return false
  }
}
