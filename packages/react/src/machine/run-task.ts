import { createChannel, WorkerError } from './channel.ts'
import { pause } from './pause.ts'
import type { Tasks } from './tasks.ts'

// Bundlers look for exactly this expression.
const callWorker = createChannel(
  () => new Worker(new URL('./solver.worker.js', import.meta.url), { type: 'module' }),
)

const withoutWorker = new WeakSet<AbortSignal>()

/** Runs a task in the library's worker or, where none can start, on this thread. */
export async function runTask<Name extends keyof Tasks>(
  name: Name,
  args: Parameters<Tasks[Name]>,
  signal: AbortSignal,
): Promise<ReturnType<Tasks[Name]>> {
  type Result = ReturnType<Tasks[Name]>
  if (!withoutWorker.has(signal)) {
    try {
      return (await callWorker(name, args, signal)) as Result
    } catch (error) {
      if (!(error instanceof WorkerError)) throw error
      withoutWorker.add(signal)
    }
  }
  const { tasks } = await import('./tasks.ts')
  // Lets the page paint and take input between tasks.
  await pause(0, signal)
  return Reflect.apply(tasks[name], undefined, args) as Result
}
