// The worker's end of a channel.
import { MastermindError } from '@mm/engine'

export interface Request {
  id: number
  task: string
  args: unknown[]
}

/** A cloned error loses its own fields, so they travel as plain data. */
export type Failure = { message: string } & Partial<Pick<MastermindError, 'reason' | 'details'>>

export interface Reply {
  id: number
  value?: unknown
  failure?: Failure
}

function toFailure(error: unknown): Failure {
  const message = error instanceof Error ? error.message : String(error)
  return error instanceof MastermindError
    ? { message, reason: error.reason, details: error.details }
    : { message }
}

export function serve(tasks: Record<string, (...args: never[]) => unknown>): void {
  async function answer({ id, task, args }: Request) {
    try {
      postMessage({ id, value: await tasks[task]!(...(args as never[])) } satisfies Reply)
    } catch (error) {
      postMessage({ id, failure: toFailure(error) } satisfies Reply)
    }
  }
  addEventListener('message', (event: MessageEvent<Request>) => void answer(event.data))
}
