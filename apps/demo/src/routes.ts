import type { ComponentType } from 'react'
import { PlayPage } from './play/play-page.tsx'

/** Users keep these addresses, so a path is never removed. Every page but the first loads on demand. */
export const routes: { path: string; page: ComponentType }[] = [{ path: '/', page: PlayPage }]
