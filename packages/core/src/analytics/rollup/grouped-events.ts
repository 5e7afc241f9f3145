import { yieldToEventLoop } from '../../runtime/yield-to-event-loop.ts'
import { unpackAgent, unpackCountry, unpackReferrer } from '../ingest/click-accumulator.ts'
import { COUNTRY_CODE_COUNT, decodeCountry } from '../ingest/country.ts'
import { type PackedEvents, unpackDayOffset, unpackLinkIndex } from '../ingest/packed-events.ts'
import { StringInterner } from '../ingest/string-interner.ts'
import { capReferrers, type DayCounts } from './day-counts.ts'
import { NameCounter } from './name-counter.ts'

/** An event id is its batch index, followed by its index within the batch in this many bits. */
const EVENT_INDEX_BITS = 20
const NO_EVENT = -1
const BOT = -1

const EVENTS_PER_TIME_SLICE = 20_000
/** Interning a link's key costs about as much as linking this many events. */
const LOOKUP_COST_IN_EVENTS = 10

/** The links that have events on one day. */
export interface DayGroups {
  links: StringInterner
  /** The id of each link's last event, by link index. It is the head of a linked list. */
  lastEvents: number[]
}

interface Batch {
  /**
   * Two words per event: the id of the previous event of the same link and day, and the packed
   * details.
   */
  words: Int32Array
  /** These map the batch's indexes to the indexes of the `NameCounter`s. */
  devices: number[]
  browsers: number[]
  referrers: number[]
}

/** Groups events into one linked list per link and day, in place in the unpacked `words` arrays. */
export class GroupedEvents {
  readonly days = new Map<number, DayGroups>()
  eventCount = 0
  readonly #batches: Batch[] = []
  readonly #countries = new NameCounter()
  readonly #referrers = new NameCounter()
  readonly #devices = new NameCounter()
  readonly #browsers = new NameCounter()
  readonly #countryIndexes = new Int32Array(COUNTRY_CODE_COUNT).fill(-1)

  /** The number of link keys and referrer hosts in memory. */
  get nameCount(): number {
    let nameCount = this.#referrers.size
    for (const { lastEvents } of this.days.values()) nameCount += lastEvents.length
    return nameCount
  }

  async add(packed: PackedEvents): Promise<void> {
    const { keys, agents, referrers, words } = packed
    this.#batches.push({
      words,
      devices: agents.map(({ bot, device }) => (bot ? BOT : this.#devices.getIndex(device))),
      browsers: agents.map(({ browser }) => this.#browsers.getIndex(browser)),
      referrers: referrers.map((host) => this.#referrers.getIndex(host)),
    })
    const count = words.length / 2
    this.eventCount += count
    const firstDayIndexes = new Int32Array(keys.length).fill(-1)
    let nextIndex = this.#linkEvents(packed, firstDayIndexes, 0)
    while (nextIndex < count) {
      await yieldToEventLoop()
      nextIndex = this.#linkEvents(packed, firstDayIndexes, nextIndex)
    }
  }

  /** Adds the events of one link and day to `counts`, and returns their number. */
  countInto(lastEvent: number, counts: DayCounts): number {
    let eventCount = 0
    for (let event = lastEvent; event !== NO_EVENT; eventCount++) {
      const batch = this.#batches[event >> EVENT_INDEX_BITS] as Batch
      const wordIndex = 2 * (event & ((1 << EVENT_INDEX_BITS) - 1))
      event = batch.words[wordIndex] as number
      const details = batch.words[wordIndex + 1] as number
      const device = batch.devices[unpackAgent(details)] as number
      counts[device === BOT ? 1 : 0]++
      if (device === BOT) continue
      this.#countries.increment(this.#getCountryIndex(unpackCountry(details)))
      this.#referrers.increment(batch.referrers[unpackReferrer(details)] as number)
      this.#devices.increment(device)
      this.#browsers.increment(batch.browsers[unpackAgent(details)] as number)
    }
    const [, , countries = [], referrers = [], devices = [], browsers = []] = counts
    this.#countries.moveInto(countries)
    this.#referrers.moveInto(referrers)
    this.#devices.moveInto(devices)
    this.#browsers.moveInto(browsers)
    counts[3] = capReferrers(referrers)
    return eventCount
  }

  /**
   * Links one time slice of the newest batch's events, and returns the index of the next event.
   * Nearly all events are on `firstDay`, so `firstDayIndexes` caches each link's index in that
   * day's groups.
   */
  #linkEvents(
    { keys, firstDay, words }: PackedEvents,
    firstDayIndexes: Int32Array,
    from: number,
  ): number {
    const batchBits = (this.#batches.length - 1) << EVENT_INDEX_BITS
    const firstDayGroups = this.#getDayGroups(firstDay)
    let eventIndex = from
    for (
      let cost = 0;
      cost < EVENTS_PER_TIME_SLICE && 2 * eventIndex < words.length;
      cost++, eventIndex++
    ) {
      const word = words[2 * eventIndex] as number
      const groups =
        unpackDayOffset(word) === 0
          ? firstDayGroups
          : this.#getDayGroups(firstDay + unpackDayOffset(word))
      let linkIndex = groups === firstDayGroups ? (firstDayIndexes[word] as number) : -1
      if (linkIndex < 0) {
        linkIndex = groups.links.add(keys[unpackLinkIndex(word)] as string)
        if (linkIndex === groups.lastEvents.length) groups.lastEvents.push(NO_EVENT)
        if (groups === firstDayGroups) firstDayIndexes[word] = linkIndex
        cost += LOOKUP_COST_IN_EVENTS
      }
      words[2 * eventIndex] = groups.lastEvents[linkIndex] as number
      groups.lastEvents[linkIndex] = batchBits | eventIndex
    }
    return eventIndex
  }

  #getDayGroups(day: number): DayGroups {
    let groups = this.days.get(day)
    if (!groups) {
      groups = { links: new StringInterner(), lastEvents: [] }
      this.days.set(day, groups)
    }
    return groups
  }

  #getCountryIndex(country: number): number {
    if (this.#countryIndexes[country] === -1) {
      this.#countryIndexes[country] = this.#countries.getIndex(decodeCountry(country))
    }
    return this.#countryIndexes[country] as number
  }
}
