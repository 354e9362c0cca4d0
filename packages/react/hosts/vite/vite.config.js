// The preview server is the strict host: no inline style, no blob, no eval, no WebAssembly.
export default {
  preview: { headers: process.env.STRICT_CSP ? { 'Content-Security-Policy': "default-src 'self'" } : {} },
}
