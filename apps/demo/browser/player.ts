// The demo's tests play the board the way the library's own do.
export * from '../../../packages/react/browser/player.ts'
