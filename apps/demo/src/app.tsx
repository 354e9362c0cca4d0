import { Suspense, useEffect } from 'react'
import { Redirect, Route, Router, Switch } from 'wouter'
import { useHashLocation } from 'wouter/use-hash-location'
import { routes } from './routes.ts'
import { useSettings } from './settings/settings.ts'
import { Page } from './shell/page.tsx'

export function App() {
  const language = useSettings((settings) => settings.language)
  const theme = useSettings((settings) => settings.theme)
  useEffect(() => {
    document.documentElement.lang = language
    document.documentElement.dataset.theme = theme
  }, [language, theme])

  // Routes live in the hash, so that any static host can serve them.
  return (
    <Router hook={useHashLocation}>
      <Suspense fallback={<Page />}>
        <Switch>
          {routes.map(({ path, page }) => (
            <Route key={path} path={path} component={page} />
          ))}
          <Redirect to="/" replace />
        </Switch>
      </Suspense>
    </Router>
  )
}
