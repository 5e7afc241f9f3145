import { findProgram } from '@surehop/testing/processes'
import { chromium } from 'playwright-core'

export function launchBrowser(extraArgs = []) {
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    ...extraArgs,
  ]
  return chromium.launch({ executablePath: findProgram('chromium'), args })
}
