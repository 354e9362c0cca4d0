import { serveSolver } from '@mm/react/worker'

serveSolver({
  nextGuess() {
    for (;;);
  },
})
