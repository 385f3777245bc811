import { stemOf } from '@rea/environment-engine/internal';
import { areDistinct } from './distinctness.ts';
import { isReadList, type Place } from './entity.ts';
import { overlap, type Profile } from './likeness.ts';
import { listsSeveral, nounOf } from './place-nouns.ts';
import { areNamedApart } from './type-names.ts';

/** The places, in groups that each show one type. */
export class Partition {
  readonly #groups: Map<Place, Profile[]>;

  /** For a list beside others in its answer, the collection that it is named for, if that has an address too. */
  readonly #collections: Map<Place, string>;

  constructor(profiles: readonly Profile[]) {
    const places = profiles.map(({ place }) => place);
    const served = new Set(places.map(({ endpoint }) => stemOf(endpoint.nouns.at(-1) ?? '')));
    const beside = places.filter((place) => isReadList(place) && listsSeveral(place));
    this.#groups = new Map(profiles.map((one) => [one.place, [one]]));
    this.#collections = new Map(
      beside.map((place) => [place, stemOf(nounOf(place))] as const).filter(([, name]) => served.has(name)),
    );
  }

  #areListedApart(first: readonly Profile[], second: readonly Profile[]): boolean {
    const isApart = (a: Profile, b: Profile): boolean =>
      a.place.endpoint === b.place.endpoint &&
      this.#collections.has(b.place) &&
      this.#collections.get(a.place) !== this.#collections.get(b.place) &&
      overlap(a, b) < 1;
    return first.some((a) => this.#collections.has(a.place) && second.some((b) => isApart(a, b)));
  }

  group(place: Place): Profile[] {
    return this.#groups.get(place) ?? [];
  }

  leader(place: Place): Place {
    return this.group(place)[0]?.place ?? place;
  }

  join(a: Place, b: Place, isCertain = false): boolean {
    const [first, second] = [this.group(a), this.group(b)];
    const placesIn = (group: Profile[]): Place[] => group.map(({ place }) => place);
    if (first === second) return false;
    const areApart = (): boolean =>
      areNamedApart(placesIn(first), placesIn(second)) ||
      this.#areListedApart(first, second) ||
      areDistinct(first, second);
    if (!isCertain && areApart()) return false;
    for (const one of second) {
      first.push(one);
      this.#groups.set(one.place, first);
    }
    return true;
  }
}
