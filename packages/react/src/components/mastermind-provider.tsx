import { forwardRef, type ReactNode, useEffect, useImperativeHandle, useMemo, useRef } from 'react'
import { enableDrag } from '../input/drag.ts'
import { handleGameKey } from '../input/keyboard.ts'
import { en } from '../messages/en.ts'
import type { Messages } from '../messages/types.ts'
import { refuse } from '../store/refuse.ts'
import { machineOf, sessionOf } from '../store/session.ts'
import type { GameOptions, GameSetup, GameStore } from '../store/types.ts'
import { Announcer } from './announcer.tsx'
import { ConfirmRules } from './confirm-rules.tsx'
import { GameContext, LookContext, type PaletteEntry } from './context.ts'
import { classes, compose, type ElementProps } from './props.ts'
import { useProvidedStore } from './use-provided-store.ts'

const THEMES = ['system', 'light', 'dark', 'high-contrast'] as const

export interface MastermindProviderProps
  extends ElementProps, GameOptions, Pick<GameSetup, 'rules' | 'seed' | 'secret' | 'turns'> {
  /** A store from `createGameStore`, to drive the game from outside. It replaces `rules`, `seed`, `secret` and `turns`. */
  store?: GameStore
  /**
   * Show the game, and take no input.
   * @default false
   */
  readOnly?: boolean
  /** @default 'system' */
  theme?: (typeof THEMES)[number]
  /** Another language, or only the strings to change. */
  messages?: Partial<Messages>
  /** Names, fills and symbols, one entry for each color. */
  palette?: readonly PaletteEntry[]
  /** Draws the whole peg, in place of the glossy one. */
  renderPeg?: (color: number) => ReactNode
  /**
   * Take the focus on mounting, so that keys work at once.
   * @default false
   */
  autoFocus?: boolean
  children?: ReactNode
}

function mergeMessages(changes: Partial<Messages> = {}, palette?: readonly PaletteEntry[]): Messages {
  if (typeof changes !== 'object') refuse('messages must be an object, such as fr from "@mm/react/fr".')
  if (palette && !(Array.isArray(palette) && palette.every((entry) => typeof entry === 'object'))) {
    refuse('palette must be a list of { name, fill, ink, symbol }.')
  }
  const merged = {
    ...en,
    ...Object.fromEntries(Object.entries(changes).filter(([, text]) => text !== undefined)),
  }
  const colors = en.colors.map((name, color) => palette?.[color]?.name ?? merged.colors[color] ?? name)
  return { ...merged, colors }
}

/** Holds one game. Its one element scopes the keys, the theme, the sizing and the announcements. */
export const MastermindProvider = /* @__PURE__ */ forwardRef<HTMLDivElement, MastermindProviderProps>(
  function MastermindProvider(props, ref) {
    const { store: given, rules, seed, secret, turns, ...unlessSetup } = props
    const { referee, solver, effort, onGuess, onEnd, onNewGame, onError, ...unlessOptions } = unlessSetup
    const {
      readOnly = false,
      theme = 'system',
      messages,
      palette,
      renderPeg,
      autoFocus,
      ...element
    } = unlessOptions
    if (!THEMES.includes(theme)) refuse(`theme must be one of: ${THEMES.join(', ')}.`)

    const options = { referee, solver, effort, onGuess, onEnd, onNewGame, onError }
    const store = useProvidedStore(given, { rules, seed, secret, turns }, options)
    const game = useMemo(
      () => ({ store, readOnly, machine: machineOf([{ solver, effort }, sessionOf(store).options]) }),
      [store, readOnly, solver, effort],
    )
    const look = useMemo(
      () => ({ messages: mergeMessages(messages, palette), palette, renderPeg }),
      [messages, palette, renderPeg],
    )

    const root = useRef<HTMLDivElement>(null)
    useImperativeHandle(ref, () => root.current!, [])
    useEffect(() => enableDrag(store, root.current!), [store])
    useEffect(() => {
      if (autoFocus) root.current!.focus({ preventScroll: true })
    }, [autoFocus])

    return (
      <GameContext.Provider value={game}>
        <LookContext.Provider value={look}>
          {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- it only listens for its controls */}
          <div
            lang={look.messages.locale}
            // A click anywhere on the game gives it the keys.
            tabIndex={-1}
            {...element}
            ref={root}
            className={classes('mm-root', element.className)}
            data-theme={theme}
            onKeyDown={compose(
              element.onKeyDown,
              (event) => readOnly || handleGameKey(store.getState(), event),
            )}
          >
            {element.children}
            <ConfirmRules />
            <Announcer />
          </div>
        </LookContext.Provider>
      </GameContext.Provider>
    )
  },
)
