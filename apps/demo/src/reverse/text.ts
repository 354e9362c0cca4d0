const en = {
  title: 'The machine breaks your code',
  lead: 'You keep the secret and give the pins. Or let it guess for you on a real board.',
  newGame: 'New game',
  startFrom: 'Start from',
  endsGame: 'Starting ends the game in progress.',
}

const fr: typeof en = {
  title: 'La machine perce votre code',
  lead: 'Gardez le secret et donnez les fiches. Ou laissez-la jouer pour vous sur un vrai plateau.',
  newGame: 'Nouvelle partie',
  startFrom: 'Partir de',
  endsGame: 'Commencer met fin à la partie en cours.',
}

export const reverseText = { en, fr }
