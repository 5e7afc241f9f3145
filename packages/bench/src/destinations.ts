// This file must have no imports: they would add to the floor baseline's start-up time and memory.

export function getDestination(linkIndex: number): string {
  return `https://www.example.com/articles/${linkIndex}/a-headline-of-the-usual-length?utm_source=newsletter`
}

export const FLOOR_DESTINATION: string = getDestination(50_000)
