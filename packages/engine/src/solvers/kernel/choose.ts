import type { Kernel } from './kernel.ts'
import { createPortableKernel } from './portable/portable.ts'
import { createWasmKernel } from './wasm.ts'

let chosen: Kernel | undefined

/** The fastest kernel that this host allows, made on first use. Both give the same answers. */
export function chooseKernel(): Kernel {
  try {
    chosen ??= createWasmKernel()
  } catch {
    chosen = createPortableKernel()
  }
  return chosen
}
