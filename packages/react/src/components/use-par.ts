import { useEffect, useRef, useState } from 'react'
import { parKey, parOf } from '../machine/par-of.ts'
import type { Machine } from '../machine/types.ts'
import { useMastermind } from './context.ts'

type Measure = typeof import('../machine/measure.ts')

interface Reading {
  value?: number
  /** Present while the machine is at work: how far it is through its current game. */
  fill?: number
  failed?: boolean
}

type Job = (measure: Measure, signal: AbortSignal, show: (reading: Reading) => void) => Promise<number>

/** Runs a job in the background, again whenever the machine or `key` changes. An empty key runs nothing. */
function useReading({ solver, effort }: Machine, key: string, job: Job): Reading | undefined {
  const identity = typeof solver === 'string' ? solver : (solver.name ?? solver)
  const subject = key && `${key}/${effort}`
  const [last, setLast] = useState<{ subject: string; identity: unknown; reading: Reading }>()
  const latestJob = useRef(job)
  useEffect(() => {
    latestJob.current = job
  })

  useEffect(() => {
    if (!subject) return
    const work = new AbortController()
    const show = (reading: Reading) => work.signal.aborted || setLast({ subject, identity, reading })
    const run = latestJob.current
    import('../machine/measure.ts')
      .then((measure) => run(measure, work.signal, show))
      .then(
        (value) => show({ value }),
        () => show({ failed: true }),
      )
      .finally(() => work.abort())
    return () => work.abort()
  }, [subject, identity])

  return last?.subject === subject && last.identity === identity ? last.reading : undefined
}

export function usePar(machine: Machine): Reading & { estimate: boolean } {
  const rules = useMastermind((state) => state.rules)
  const known = machine.solver === 'best' && machine.effort === 1 ? parOf(rules) : undefined
  const measured = useReading(machine, known ? '' : parKey(rules), ({ measurePar }, signal, show) =>
    measurePar(machine, rules, signal, (value, fill) => show({ value, fill })),
  )
  return known ? { value: known, estimate: false } : { ...(measured ?? { fill: 0 }), estimate: true }
}

/** Once the game has ended: the guesses that the machine needs for the same secret, from an empty board. */
export function useMachineRows(machine: Machine): number | undefined {
  const rules = useMastermind((state) => state.rules)
  const secret = useMastermind((state) => state.secret)
  return useReading(machine, secret ? `${parKey(rules)}/${secret.join()}` : '', ({ guessesNeeded }, signal) =>
    guessesNeeded(machine, rules, secret!, signal),
  )?.value
}
