export { memoryCache } from './cache.ts'
export { memoryStore } from './store.ts'
