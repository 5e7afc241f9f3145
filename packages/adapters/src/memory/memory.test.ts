import { conformance } from '@surehop/adapters/conformance'
import { test } from 'vitest'
import { memoryCache, memoryStore } from './index.ts'

await conformance({ store: memoryStore(), cache: memoryCache() }, test)
