// Total guesses and worst case over every secret, from an independent brute-force program. The
// totals for classic are also the published ones.
export const referenceTotals = {
  easy: {
    firstConsistent: [328, 4],
    minimax: [336, 4],
    mostParts: [324, 4],
    entropy: [324, 4],
    expectedSize: [324, 4],
  },
  normal: {
    firstConsistent: [6797, 6],
    minimax: [4276, 4],
    mostParts: [4213, 4],
    entropy: [4211, 4],
    expectedSize: [4219, 4],
  },
  classic: {
    firstConsistent: [7471, 9],
    minimax: [5801, 5],
    mostParts: [5668, 6],
    entropy: [5722, 6],
    expectedSize: [5696, 6],
  },
  fourOfSeven: {
    firstConsistent: [3794, 7],
    minimax: [3825, 6],
    mostParts: [3674, 7],
    entropy: [3652, 6],
    expectedSize: [3660, 6],
  },
  hard: {
    firstConsistent: [250_116, 13],
    minimax: [183_966, 7],
    mostParts: [181_834, 8],
    entropy: [179_863, 8],
    expectedSize: [180_287, 7],
  },
  extreme: { firstConsistent: [2_113_308, 14] },
  fiveOfTen: { firstConsistent: [916_827, 15] },
} as const

export const optimalTotals = { easy: 324, normal: 4211, classic: 5625, fourOfSeven: 3633 } as const

/** The lowest totals that we found published: supermastermind/playonline on hard, else mikemag/Mastermind. */
export const totalsToBeat = { hard: 179_274, extreme: 1_560_667, fiveOfTen: 610_748 } as const
