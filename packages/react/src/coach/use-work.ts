import { useEffect, useInsertionEffect, useRef, useState } from 'react'

interface Work<Value> {
  value?: Value
  failed?: boolean
}

type Job<Value> = (signal: AbortSignal, show: (value: Value) => void) => Promise<void>

/**
 * Runs a job in the background, again whenever `key` changes; an empty key runs nothing. It gives
 * what the job last showed, and never what an earlier key's job did. The job's worker ends with it.
 */
export function useWork<Value>(key: string, job: Job<Value>): Work<Value> {
  const [last, setLast] = useState<Work<Value> & { key: string }>()
  const latestJob = useRef(job)
  useInsertionEffect(() => {
    latestJob.current = job
  })

  useEffect(() => {
    if (!key) return
    const work = new AbortController()
    const report = (outcome: Work<Value>) => work.signal.aborted || setLast({ key, ...outcome })
    latestJob
      .current(work.signal, (value) => report({ value }))
      .catch(() => report({ failed: true }))
      .finally(() => work.abort())
    return () => work.abort()
  }, [key])

  return last?.key === key ? last : {}
}
