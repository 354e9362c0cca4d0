export { loadGame, type SavedGame, saveGame } from './saved-game.ts'
