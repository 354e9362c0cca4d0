import { type ComponentType, lazy } from 'react'
import { PlayPage } from './play/play-page.tsx'

/** Users keep these addresses, so a path is never removed. Every page but the first loads on demand. */
export const routes: { path: string; page: ComponentType }[] = [
  { path: '/', page: PlayPage },
  { path: '/daily/:level?', page: lazy(() => import('./daily/daily-page.tsx')) },
  { path: '/reverse', page: lazy(() => import('./reverse/reverse-page.tsx')) },
  { path: '/coach', page: lazy(() => import('./coach/coach-page.tsx')) },
  { path: '/challenge/:code?', page: lazy(() => import('./challenge/challenge-page.tsx')) },
  { path: '/statistics', page: lazy(() => import('./statistics/statistics-page.tsx')) },
  { path: '/lab', page: lazy(() => import('./lab/lab-page.tsx')) },
]
