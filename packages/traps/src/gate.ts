/**
 * A design awaits this at each point where it can be interleaved. The race decides when it resumes.
 */
export type Gate = (step: string) => Promise<void>
