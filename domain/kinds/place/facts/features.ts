import { say, type Phrase } from '../../../words/phrase.ts';

/** Something that a place has or lacks. */
export interface Feature {
  /** The OpenStreetMap key that holds it. */
  readonly key: string;
  readonly label: Phrase;
  /** What people call it, in English and German, separated by commas. */
  readonly words: string;
  /** Values beyond the usual ones that mean yes, or no. Any other value is shown as unverified. */
  readonly yes?: readonly string[];
  readonly no?: readonly string[];
  readonly partly?: readonly string[];
  /** Keys that answer when this one is missing: a yes from any of them is a yes. */
  readonly impliedBy?: readonly string[];
  /** Whether anyone would ask for its absence. "No wheelchair" does not ask for steps. */
  readonly avoidable?: boolean;
  /** Its absence, where that is what people usually ask for. */
  readonly absence?: { readonly label: Phrase; readonly words: string };
}

const OUTDOORS =
  'sidewalk terrace garden patio veranda balcony roof rooftop street parklet pedestrian_zone beach courtyard separate';

// prettier-ignore
export const FEATURES: readonly Feature[] = [
  { key: 'wheelchair', label: say('Wheelchair access'),
    words: 'wheelchair, wheelchairs, wheelchair access, wheelchair accessible, wheelchair friendly, wheelchair user, step free access, accessible, step free, stepfree, barrier free, no steps, no stairs, without steps, without stairs, level access, rollstuhl, rollstuhlgerecht, rollstuhlzugang, rollstuhltauglich, barrierefrei, stufenlos, ebenerdig, ohne stufen, keine stufen, ohne treppen, keine treppen' },
  { key: 'diet:vegan', label: say('Vegan food'),
    words: 'vegan, vegans, vegan friendly, plant based, veganerin, pflanzlich' },
  { key: 'diet:vegetarian', label: say('Vegetarian food'), impliedBy: ['diet:vegan'],
    words: 'vegetarian, vegetarians, vegetarian friendly, veggie, meat free, meatless, no meat, without meat, vegetarisch, vegetarier, vegetarierin, fleischlos, ohne fleisch, kein fleisch, ich esse kein fleisch' },
  { key: 'diet:gluten_free', label: say('Gluten-free food'),
    words: 'gluten free, glutenfree, no gluten, without gluten, glutenfrei, ohne gluten, kein gluten' },
  { key: 'diet:lactose_free', label: say('Lactose-free food'),
    words: 'lactose free, no lactose, without lactose, laktosefrei, ohne laktose, keine laktose' },
  { key: 'diet:halal', label: say('Halal food'), words: 'halal' },
  { key: 'diet:kosher', label: say('Kosher food'), words: 'kosher, koscher' },
  { key: 'organic', label: say('Organic food'), words: 'organic, bio' },
  { key: 'outdoor_seating', label: say('Outdoor seating'), yes: OUTDOORS.split(' '),
    words: 'outdoor seating, outdoor seats, outside seating, seating outside, seats outside, outdoor, outdoors, outside, terrace, patio, al fresco, draußen, im freien, terrasse, außenbereich, außenplätze, sitzplätze draußen, plätze draußen' },
  { key: 'indoor_seating', label: say('Indoor seating'), yes: ['bar_table'],
    words: 'indoor seating, indoor seats, seats inside, indoor, indoors, inside, drinnen, innenbereich, innenplätze, sitzplätze drinnen' },
  { key: 'toilets:wheelchair', label: say('Accessible toilet'),
    words: 'accessible toilet, accessible toilets, wheelchair toilet, wheelchair accessible toilet, disabled toilet, accessible restroom, barrierefreie toilette, barrierefreier toilette, barrierefreies wc, rollstuhlgerechte toilette, rollstuhlgerechtes wc, behindertentoilette, rollstuhltoilette' },
  { key: 'toilets', label: say('Toilets'), impliedBy: ['toilets:wheelchair'], yes: ['customers'],
    words: 'toilet, toilets, restroom, wc, toilette, toiletten, klo' },
  { key: 'smoking', label: say('Smoking indoors'), avoidable: true, yes: ['dedicated'], no: ['outside', 'outdoor'], partly: ['separated', 'isolated'],
 absence: { label: say('No smoking'), words: 'smoke free, smokefree, nonsmoking, rauchfrei, nichtraucher, nichtraucherlokal, rauchverbot' },
    words: 'smoking, smoke, smokers, smoking indoors, smoking inside, rauchen, rauch, raucher, drinnen rauchen' },
  { key: 'internet_access', label: say('Wi-Fi'), yes: ['wlan', 'wifi'], no: ['terminal', 'wired'], impliedBy: ['wifi'],
    words: 'wifi, wi fi, wlan, internet, internet access, w-lan' },
  { key: 'dog', label: say('Dogs allowed'), avoidable: true, yes: ['leashed', 'unleashed'],
    words: 'dog, dogs, dog friendly, hund, hunde, hundefreundlich' },
  { key: 'payment:cards', label: say('Card payment'), impliedBy: ['payment:credit_cards', 'payment:debit_cards', 'payment:visa', 'payment:mastercard'],
    words: 'card, cards, card payment, pay by card, pay with card, takes cards, accepts cards, not cash only, kartenzahlung, mit karte, mit karte zahlen, mit karte bezahlen' },
  { key: 'payment:credit_cards', label: say('Credit card payment'), impliedBy: ['payment:visa', 'payment:mastercard'],
    words: 'credit card, credit cards, takes credit cards, accepts credit cards, kreditkarte, kreditkarten' },
  { key: 'payment:cash', label: say('Cash payment'),
    words: 'pay cash, pay in cash, cash payment, takes cash, accepts cash, barzahlung, bar zahlen, bar bezahlen, bargeld' },
  { key: 'takeaway', label: say('Takeaway'), words: 'takeaway, take away, takeout, take out, zum mitnehmen, mitnehmen' },
  { key: 'delivery', label: say('Delivery'), words: 'delivery, delivers, lieferung, lieferdienst, liefert' },
  { key: 'reservation', label: say('Takes bookings'), yes: ['required', 'recommended'],
    words: 'takes reservations, takes bookings, bookable, reservierbar, reservierung möglich' },
  { key: 'air_conditioning', label: say('Air conditioning'), avoidable: true,
    words: 'air conditioning, air conditioned, aircon, air con, klimaanlage, klimatisiert' },
  { key: 'highchair', label: say('High chair'), words: 'high chair, high chairs, highchair, highchairs, hochstuhl, kinderstuhl' },
  { key: 'changing_table', label: say('Baby changing'), words: 'changing table, baby changing, wickeltisch' },
  { key: 'live_music', label: say('Live music'), avoidable: true, words: 'live music, livemusik, live-musik' },
  { key: 'lgbtq', label: say('LGBTQ+ welcome'), yes: ['primary', 'welcome'],
    words: 'lgbtq, lgbt, lgbtq friendly, queer friendly, gay friendly, queerfreundlich, lgbtq-freundlich' },
  { key: 'fee', label: say('Entry fee'),
 absence: { label: say('Free entry'), words: 'free admission, free entrance, eintritt frei, freier eintritt, kostenloser eintritt' }, avoidable: true, words: 'entry fee, entrance fee, admission fee, eintritt' },
];
