import { ensureBuilt } from './ensure-built.js'

ensureBuilt()
