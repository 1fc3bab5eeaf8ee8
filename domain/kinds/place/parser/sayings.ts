// What people say in place of a thing's name, in English and then in German. The names themselves
// come from the features, the sorts of place and OpenStreetMap's vocabulary.

/** By a feature's key, `type=…` for a sort of place or `cuisine=…`. A minus is its absence. */
type Sayings = Readonly<Record<string, readonly [english: string, german: string]>>;

export const SYNONYMS: Sayings = {
  wheelchair: [
    'accessibility, disabled access, disability access, disabled friendly, handicap accessible, handicapped accessible, ada accessible, level entrance, level entry, flat access, stair free, ramp, ramp access',
    'barrierefreiheit, behindertengerecht, rollstuhlfreundlich, rollstuhlgeeignet, rolligerecht, stufenfrei, stufenloser zugang, barrierefreier zugang, barrierefreier eingang, ebenerdiger eingang, ebenerdiger zugang, rampe',
  ],
  'toilets:wheelchair': [
    'accessible bathroom, accessible loo, accessible wc, disabled loo, disabled bathroom, disabled restroom, wheelchair accessible bathroom, wheelchair accessible restroom, wheelchair accessible loo, wheelchair friendly toilet, step free toilet, toilet for wheelchair users, toilet for wheelchairs, toilet with my wheelchair, toilet in my wheelchair, toilet with a wheelchair, loo with my wheelchair, bathroom with my wheelchair',
    'behinderten wc, behindertenklo, behindertengerechte toilette, behindertengerechtes wc, barrierefreies klo, rollstuhl wc',
  ],
  toilets: ['loo, bathroom, washroom, lavatory', 'kundentoilette'],
  'diet:vegan': ['plantbased', 'veganer, rein pflanzlich, pflanzenbasiert'],
  'diet:vegetarian': ['veg, vego, veggo, meatfree', 'fleischfrei, vegi'],
  'diet:gluten_free': ['coeliac friendly, celiac friendly', 'gluten frei'],
  'diet:lactose_free': ['lactosefree', 'lactosefrei, laktose frei'],
  'diet:halal': ['halal meat, halal certified', 'helal, halal fleisch'],
  organic: ['organically grown', 'biologisch, bioqualität, bio qualität'],
  outdoor_seating: [
    'outdoor table, outside table, table outside, outdoor area, outside area, outdoor space, outdoor dining, outdoor terrace, open air, alfresco, garden seating',
    'außenterrasse, außensitzplätze, außengastronomie, tisch draußen, gastgarten, schanigarten, unter freiem himmel, an der frischen luft',
  ],
  indoor_seating: [
    'indoor table, table inside, inside seating, seating inside',
    'innen, drin, innenraum, plätze drinnen',
  ],
  internet_access: [
    'free wifi, free wi fi, good wifi, decent wifi, working wifi',
    'kostenloses wlan, gratis wlan, gutes wlan, freies wlan',
  ],
  dog: ['puppy, pup, doggo, pooch, pet friendly, dogfriendly', 'hunden, welpe, vierbeiner'],
  '-smoking': ['smoking ban', 'nichtraucherbereich, nichtraucherin, nichtraucherkneipe, qualmfrei'],
  smoking: ['cigarette, cigarette smoke, smoky', 'zigarettenrauch, qualm, verraucht'],
  'payment:cards': [
    'credit card, credit cards, takes credit cards, accepts credit cards, debit card, bank card, pay with my card, cashless, contactless, card only',
    'kreditkarte, kreditkarten, ec karte, girocard, per karte, bargeldlos, kontaktlos, ec zahlung, karte zahlen, karte bezahlen',
  ],
  'payment:credit_cards': ['mastercard, visa card', 'kreditkartenzahlung'],
  'payment:cash': [
    'pay with cash, only have cash, only got cash, cash accepted',
    'nur bargeld dabei, zahle bar, bezahle bar, in bar, nur bar',
  ],
  takeaway: [
    'food to go, to go option, to go box, coffee to go, get it to go, take it away, carry out',
    'zum abholen, abholung, außer haus',
  ],
  delivery: ['deliver, delivered, order in', 'liefern, liefern lassen, lieferservice'],
  reservation: [
    'reservation, booking, reserve, book a table, reserve a table, book ahead, book in advance, reservable',
    'reservieren, reservierung, tisch reservieren, tischreservierung',
  ],
  air_conditioning: ['ac, a/c, airconditioning, airconditioned', 'klima'],
  highchair: [
    'baby chair, baby seat, booster seat',
    'babystuhl, kinderhochstuhl, hochstühle, kinderstühle',
  ],
  changing_table: [
    'baby change, nappy changing, nappy change, diaper changing, changing station, baby changing table, baby changing facilities, changing facilities',
    'wickelraum, wickelmöglichkeit, wickelplatz, wickeln',
  ],
  live_music: ['live band, live bands', 'liveband, live band'],
  lgbtq: [
    'lgbtq+, lgbt+, lgbtqia, lgbtqia+, lgbtq+ friendly, queer, trans friendly',
    'queerfreundlich',
  ],
  '-dog': ['dog free', 'hundefrei'],
  '-fee': ['free to enter, free to get in', 'eintrittsfrei, kostenfreier eintritt'],
  'type=fast_food': ['junk food', 'imbissbude'],
  'type=cafe': ['coffeeshop, coffee house, coffeehouse', 'kaffeehäuser'],
  'type=pub': ['boozer', 'wirtshaus'],
  'type=nightclub': ['clubbing', 'diskothek'],
  'cuisine=finnish': ['', 'finnisch'],
  'cuisine=coffee': ['', 'kaffee'],
  'cuisine=noodles': ['', 'asia-nudeln'],
  fee: ['', 'kostet eintritt'],
  'cuisine=pizza': ['pizzeria', 'pizzen, pizzerien'],
  'cuisine=burger': ['hamburger, cheeseburger, burger bar', 'burgerladen'],
  'cuisine=kebab': ['doner, doner kebab, kebap', 'döner, dönerladen, dönerbude'],
  'cuisine=barbecue': ['bbq, barbeque, bar b q', 'gegrilltes'],
  'cuisine=sushi': ['sushi bar', 'sushibar, sushiladen'],
  'cuisine=tapas': ['tapas bar', 'tapasbar'],
  'cuisine=ice cream': ['gelato, icecream', 'eis'],
  'cuisine=chicken': ['fried chicken', 'hähnchen, hühnchen'],
  'cuisine=fish and chips': ['fish & chips, fish n chips, chippy', 'fisch und chips'],
  'cuisine=seafood': ['sea food', 'fischrestaurant'],
  'cuisine=arab': ['arabic', 'araber'],
  'cuisine=nepalese': ['nepali', 'nepalesen'],
  'cuisine=italian': ['trattoria', 'italiener'],
  'cuisine=greek': ['taverna', 'grieche'],
  'cuisine=indian': ['curry house', 'inder'],
  'cuisine=asian': ['pan asian', 'asiate, asia'],
  'cuisine=chinese': ['dim sum', 'chinesen, chinarestaurant'],
  'cuisine=japanese': ['izakaya', 'japaner'],
  'cuisine=korean': ['korean bbq', 'koreaner'],
  'cuisine=mexican': ['taqueria', 'mexikaner'],
  'cuisine=spanish': ['paella', 'spanier'],
  'cuisine=turkish': ['ocakbasi', 'türke'],
  'cuisine=vietnamese': ['viet', 'vietnamesen'],
};

/** What a person lives with. It asks for the feature, whatever else the clause says. */
export const CONDITIONS: Sayings = {
  wheelchair: [
    'in a wheelchair, in my wheelchair, use a wheelchair, using a wheelchair, use my wheelchair, with a wheelchair, my wheelchair, his wheelchair, her wheelchair, wheelchair user, wheelchair bound, electric wheelchair, power wheelchair, manual wheelchair, wheel chair, powerchair, power chair, mobility scooter',
    'im rollstuhl, mit rollstuhl, mit dem rollstuhl, meinem rollstuhl, einen rollstuhl, rollstuhlfahrer, rollstuhlfahrerin, elektrorollstuhl, e rollstuhl, im rolli, mit rolli',
  ],
  dog: [
    'bringing my dog, bringing the dog, bringing our dog, bringing a dog, bring a dog, bring my dog, bring the dog, bring our dog, with my dog, with the dog, with a dog, have my dog, have the dog, got the dog, dog is coming',
    'mit hund, mit meinem hund, meinen hund, unseren hund, hund dabei, hund kommt mit, hund muss mit',
  ],
  'diet:gluten_free': [
    'coeliac, celiac, coeliac disease, celiac disease, gluten intolerant, gluten intolerance, gluten allergy, gluten sensitive, gluten sensitivity',
    'zöliakie, glutenunverträglichkeit, glutenintoleranz, glutenintolerant, glutenallergie',
  ],
  'diet:lactose_free': [
    'lactose intolerant, lactose intolerance',
    'laktoseintolerant, laktoseintoleranz, laktoseunverträglichkeit, lactoseintolerant, lactoseintoleranz, laktose intolerant',
  ],
};

/** A no to these asks for the feature. */
export const OBSTACLES: Sayings = {
  wheelchair: ['stairs, steps, staircase, flights of stairs', 'treppe, stufe, treppensteigen'],
  'diet:vegetarian': ['meat, eat animals', 'fleisch'],
  'diet:vegan': [
    'animal products, anything from animals',
    'tierische produkte, tierprodukte, tierisches',
  ],
  'diet:gluten_free': ['gluten', 'gluten'],
  'diet:lactose_free': ['lactose', 'laktose, milchzucker'],
  'payment:cards': [
    'cash only, cash, carry cash, pay cash, pay in cash, have cash, have any cash, got any cash, cash on me',
    'nur barzahlung, nur bargeld, bargeld, bargeld dabei, bar zahlen, bar bezahlen',
  ],
};

/** A no to these may ask for the feature, so it is offered. */
export const LIKELY_OBSTACLES: Sayings = {
  indoor_seating: ['outside, outdoors', 'draußen, im freien'],
  outdoor_seating: ['inside, indoors', 'drinnen'],
  'payment:cash': ['card, pay by card', 'mit karte zahlen'],
  'diet:gluten_free': ['wheat', 'weizen'],
  'diet:lactose_free': ['dairy, milk, dairy products', 'milch, milchprodukte'],
};

/** These may ask for it, so it is offered. A bar parts alternatives. */
export const HINTS: Sayings = {
  wheelchair: [
    'crutches, walker, zimmer frame, walking frame, rollator, walking stick, cane, pram, pushchair, stroller, buggy, disabled, mobility, mobility issues, limited mobility, bad knee, broken leg, ground floor, lift, elevator, ♿, 🦽, 🦼',
    'krücken, gehhilfe, gehbehindert, gehbehinderung, kinderwagen, schlecht zu fuß, erdgeschoss, aufzug, fahrstuhl, rolli',
  ],
  'diet:vegan': ['🌱, veganuary', 'vgn'],
  'diet:vegetarian': ['pescetarian, pescatarian, 🥦, 🥕', 'pescetarier, pescetarisch'],
  'diet:gluten_free': ['gf, wheat free', 'weizenfrei'],
  'diet:lactose_free': ['dairy free, dairyfree, milk free, df', 'milchfrei'],
  'diet:halal': ['muslim', 'muslima, muslimin, moslem, muslimisch'],
  'diet:kosher': ['jewish', 'jüdisch'],
  outdoor_seating: [
    'the sun, sunshine, fresh air, a garden, the garden, rooftop, roof terrace, rooftop terrace, courtyard, balcony',
    'sonne, frische luft, mit garten, im garten, dachterrasse, innenhof, raus',
  ],
  indoor_seating: [
    'raining, freezing, too cold, out of the rain',
    'regnet, zu kalt, im warmen, im trockenen',
  ],
  internet_access: ['laptop, online, get some work done, 📶', 'arbeiten'],
  dog: [
    'pet, guide dog, service dog, assistance dog, 🐕, 🐶',
    'haustier, blindenhund, assistenzhund',
  ],
  '-dog': ['dog phobia', 'hundeallergie, hundehaarallergie, hundephobie'],
  changing_table: ['change the baby, change a nappy, change a diaper', 'windeln wechseln'],
  '-smoking': ['asthma, asthmatic, non smoker, 🚭', 'asthmatiker'],
  smoking: ['i smoke, smoker, smoking area', 'ich rauche, raucherbereich, raucherkneipe'],
  'payment:cards': ['apple pay, google pay, 💳', 'karte'],
  'payment:cash': ['cash, cash only', 'bargeld, nur bargeld, nur barzahlung'],
  air_conditioning: ['boiling, heatwave, too hot', 'hitze, zu heiß'],
  takeaway: ['grab and go', 'auf die hand'],
  highchair: ['baby, toddler', 'kleinkind'],
  '-fee': ['for free, free of charge', 'kostenlos, gratis, umsonst'],
  'type=bar|type=pub': [
    'for drinks, just drinks, drinks only, some drinks, a drink, beer, pint, 🍺, 🍻',
    'bier, was trinken, etwas trinken, feierabendbier',
  ],
  'type=bar': ['cocktail, cocktail bar, wine bar, 🍸, 🍹', 'cocktailbar, weinbar'],
  'type=restaurant': ['sit down, sit down meal, proper meal, table service', 'richtig essen'],
  'type=fast_food': ['quick bite, mcdonalds, 🍟', 'auf die schnelle'],
  'type=nightclub': ['club, dancing', 'tanzen'],
  'type=cinema': ['movie, film', 'filme'],
  'cuisine=coffee': ['coffee and cake, espresso, cappuccino, ☕', 'kaffee und kuchen'],
  'cuisine=indian': ['curry, 🍛', 'currys'],
  'cuisine=mexican': ['taco, burrito, nachos, 🌮, 🌯', 'tacos'],
  'cuisine=vietnamese': ['pho, banh mi', 'sommerrollen'],
  'cuisine=thai': ['pad thai', 'thaicurry'],
  'cuisine=chinese': ['dumplings, 🥟', 'china'],
  'cuisine=german': ['schnitzel', 'hausmannskost, gutbürgerlich'],
  'cuisine=seafood': ['fish, shellfish, 🐟, 🦐', 'fisch'],
  'cuisine=sushi': ['raw fish, 🍣', 'roher fisch'],
  'cuisine=pizza': ['🍕', ''],
  'cuisine=burger': ['🍔', ''],
  'cuisine=ramen': ['🍜', ''],
  'cuisine=pasta': ['spaghetti, 🍝', ''],
  'cuisine=ice cream': ['🍦', ''],
};

/** No data answers these. Known, they leave the rest of their clause to be read. */
export const QUALITIES = [
  `quiet, calm, cosy, cozy, romantic, casual, relaxed, chill, lively, local, healthy, central, view, nice view, atmosphere, vibe, parking, to park, car park, 24h, 24 hours, 24/7,
   kid friendly, child friendly, family friendly, good for kids, kids menu, big table, alcohol free, nut free, keto, low carb, pub food, bar food, bar seating, chicken and waffles,
   coming without the dog, nothing fancy, not fancy, no kids, kid free, child free, no children, card games, play cards, playing cards, game of cards`,
  `ruhig, leise, gemütlich, romantisch, gesund, zentral, aussicht, parkplatz, parkplätze, parken, kinderfreundlich, familienfreundlich, alkoholfrei, nussfrei, deutsch sprechen, deutsche karte, ohne hund diesmal, diesmal ohne hund, keine kinder, karten spielen, kartenspiele`,
];

/** Nor these, but they speak against whatever they are said of: "pubs are loud". */
export const DRAWBACKS = [
  'loud, noisy, noise, loud music, crowded, busy, posh, touristy, spicy, greasy, unhealthy, chain, alcohol, pork, beef, red meat, nut, peanut, sesame, soy, egg, garlic, onion, mushroom',
  'laut, lärm, laute musik, überfüllt, voll, scharf, fettig, ungesund, alkohol, schwein, schweinefleisch, nuss, nüsse, erdnüsse, knoblauch',
];
