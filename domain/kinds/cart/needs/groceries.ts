/** What a diet can object to. */
export type Ingredient =
  | 'gluten'
  | 'milk'
  | 'lactose'
  | 'nuts'
  | 'egg'
  | 'honey'
  | 'meat'
  | 'pork'
  | 'fish'
  | 'shellfish'
  | 'alcohol';

export interface Grocery {
  /** What it holds, unless its name says otherwise. */
  readonly holds: readonly Ingredient[];
  /** Only for a plain food, which holds nothing but `holds` and perhaps these. */
  readonly mayHold?: readonly Ingredient[];
  /** It is sold as it grew, so no certificate bears on it. */
  readonly isProduce?: boolean;
  /** Nobody eats it, so none bears on it either. */
  readonly isInedible?: boolean;
}

const DAIRY = ['milk', 'lactose'] as const;
const plainFood = (holds: Grocery['holds'], mayHold: Grocery['holds'] = []): Grocery => ({
  holds,
  mayHold,
});
const madeWith = (...holds: Ingredient[]): Grocery => ({ holds });

/** In the singular, in English and German. A name that can also mean a dish is not a plain food. */
export const GROCERIES: readonly (readonly [Grocery, string])[] = [
  [
    { ...plainFood([]), isProduce: true },
    `apple, apricot, artichoke, asparagus, aubergine, avocado, banana, basil, beetroot, berry,
    blackberry, blueberry, broccoli, butternut squash, cabbage, carrot, cauliflower, celeriac, celery,
    cherry, cherry tomato, chive, clementine, coriander, courgette, cucumber, dill, eggplant, fennel,
    fig, fresh mint, fruit, garlic, ginger, grape, grapefruit, green bean, kale, kiwi, leek, lemon,
    lettuce, lime, mandarin, mango, melon, mushroom, nectarine, onion, orange, parsley, parsnip, pea,
    peach, pear, pepper, bell pepper, pineapple, plum, pomegranate, potato, pumpkin, radish,
    raspberry, rhubarb, rocket, rosemary, satsuma, shallot, spinach, spring onion, strawberry,
    sweet potato, sweetcorn, thyme, tomato, turnip, vegetable, watermelon, zucchini,
    ananas, apfel, aprikose, banane, basilikum, beere, birne, blaubeere, blumenkohl, brokkoli,
    brombeere, champignon, eisbergsalat, erbse, erdbeere, feldsalat, fenchel, frühlingszwiebel, gemüse,
    gurke, heidelbeere, himbeere, ingwer, karotte, kartoffel, kirsche, knoblauch, kohlrabi, kopfsalat,
    kürbis, lauch, limette, mandarine, melone, möhre, nektarine, obst, paprika, petersilie, pfirsich,
    pflaume, pilz, pilze, porree, radieschen, rosenkohl, rote bete, rucola, schnittlauch, sellerie,
    spargel, spinat, süßkartoffel, tomate, traube, wassermelone, weintraube, weißkohl, zitrone, zwiebel`,
  ],
  [
    plainFood([]),
    `rice, basmati rice, jasmine rice, risotto rice, salt, sea salt, kosher salt, sugar, water,
    mineral water, sparkling water, still water, olive oil, sunflower oil, rapeseed oil, coffee bean,
    ground coffee, black tea, green tea, chopped tomato, tinned tomato, frozen pea, maple syrup,
    reis, basmatireis, salz, meersalz, zucker, wasser, mineralwasser, sprudel, olivenöl,
    sonnenblumenöl, rapsöl, kaffeebohne, filterkaffee, schwarztee, passierte tomate, ahornsirup`,
  ],
  // “Bag” is read as a measure, so “bin bags” are found under “bin”.
  [
    { ...plainFood([]), isInedible: true },
    `aluminium foil, baking paper, batterie, battery, bin, bin liner, cling film, coffee filter,
    dishcloth, freezer, kitchen roll, kitchen towel, light bulb, loo roll, napkin, paper towel,
    rubbish, tissue, toilet paper, toilet roll, trash,
    alufolie, backpapier, frischhaltefolie, gefrierbeutel, glühbirne, kaffeefilter, klopapier,
    küchenpapier, küchenrolle, müllbeutel, müllsäcke, mülltüte, serviette, spülschwamm, taschentücher,
    toilettenpapier`,
  ],
  // Cleaners can be made with tallow, whey or spirit.
  [
    plainFood([], ['meat', 'pork', 'milk', 'alcohol']),
    `bleach, descaler, detergent, dish soap, dishwasher tablet, fabric softener, laundry detergent,
    washing powder, washing up liquid, allzweckreiniger, badreiniger, entkalker, glasreiniger,
    spülmaschinentab, spülmittel, waschmittel, waschpulver, weichspüler`,
  ],
  // These are often grown or packed with wheat.
  [
    plainFood([], ['gluten']),
    `oat, rolled oat, porridge oat, lentil, chickpea, butter bean, quinoa, buckwheat, polenta,
    rice flour, corn flour, cornflour, buckwheat flour, haferflocke, linse, kichererbse, buchweizen,
    hirse, reismehl, maismehl, buchweizenmehl`,
  ],
  [plainFood([], ['nuts']), 'coconut, coconut oil, nutmeg, kokosnuss, kokosöl, muskatnuss'],
  [plainFood(['egg']), 'egg, ei, eier, freilandeier'],
  [plainFood(['honey']), 'honey, honig'],
  [
    plainFood(DAIRY),
    `milk, skimmed milk, semi skimmed milk, buttermilk, natural yoghurt, plain yoghurt, greek yoghurt,
    milch, vollmilch, h milch, frischmilch, buttermilch, naturjoghurt, magerquark`,
  ],
  [plainFood(['milk'], ['lactose']), 'butter, salted butter, unsalted butter'],
  // Rennet comes from calves, and a rind may hold egg.
  [
    plainFood(['milk'], ['lactose', 'meat', 'egg']),
    'cheddar, gouda, emmental, emmentaler, parmesan, feta, mozzarella, halloumi, bergkäse',
  ],
  [
    plainFood(['nuts']),
    `almond, brazil nut, cashew, cashew nut, hazelnut, macadamia, pecan, pine nut, pistachio, walnut,
    cashewkerne, haselnuss, haselnüsse, mandel, pinienkerne, pistazie, walnuss, walnüsse`,
  ],
  [
    plainFood(['meat']),
    `chicken breast, chicken thigh, whole chicken, beef, lamb, lamb chop, minced beef, beef mince,
    hähnchenbrust, hähnchenschenkel, putenbrust, rinderhack, rindfleisch, lammfleisch`,
  ],
  [plainFood(['meat', 'pork']), 'pork, pork chop, pork belly, schweinefleisch, schweinefilet'],
  [plainFood(['fish']), 'salmon, smoked salmon, trout, lachs, räucherlachs, forelle'],
  [
    plainFood(['gluten']),
    'flour, wheat flour, plain flour, bulgur, couscous, semolina, mehl, weizenmehl, dinkelmehl, grieß',
  ],

  [
    madeWith('gluten'),
    `wheat, barley, rye, spelt, malt, seitan, bagel, baguette, biscuit, bread, breadcrumb, brioche,
    bun, cake, ciabatta, cookie, cracker, croissant, doughnut, focaccia, fusilli, lasagne, macaroni,
    muffin, naan, pancake, pasta, pastry, penne, pitta, pizza, pretzel, ravioli, sourdough, spaghetti,
    tagliatelle, toast, tortellini, waffle,
    weizen, gerste, roggen, dinkel, malz, brezel, brot, brötchen, keks, kekse, kuchen, nudel, semmel,
    spätzle, torte, waffel, zwieback, blätterteig, pizzateig`,
  ],
  [madeWith('gluten', 'alcohol'), 'beer, ale, lager, stout, bier, pils, radler, hefeweizen'],
  [
    madeWith('alcohol'),
    `wine, brandy, champagne, cider, gin, liqueur, prosecco, rum, tequila, vodka, whisky, whiskey,
    wein, rotwein, weißwein, glühwein, likör, schnaps, sekt, wodka`,
  ],
  [
    madeWith(...DAIRY),
    `cream, ice cream, creme fraiche, custard, kefir, mascarpone, ricotta, skyr, yoghurt, yogurt,
    frischkäse, joghurt, quark, sahne, schmand`,
  ],
  [madeWith('milk'), 'cheese, brie, camembert, ghee, käse'],
  [madeWith('egg'), 'mayo, mayonnaise, meringue, omelette, aioli, remoulade'],
  [
    madeWith('nuts'),
    `nut, peanut, peanut butter, almond butter, nut butter, almond milk, cashew milk, almond flour,
    marzipan, nougat, nutella, praline, nuss, nüsse, erdnuss, erdnüsse, erdnussbutter, mandelmilch,
    mandelmehl, studentenfutter`,
  ],
  [
    madeWith('meat'),
    `meat, chicken, duck, gelatine, meatball, mince, sausage, steak, turkey, veal, fleisch, geflügel,
    hack, hackfleisch, hähnchen, huhn, kalb, lamm, pute, rind, wurst, würstchen`,
  ],
  [
    madeWith('meat', 'pork'),
    `bacon, chorizo, ham, lard, pancetta, pepperoni, prosciutto, salami, bratwurst, leberkäse,
    fleischkäse, mett, schinken, schwein, speck`,
  ],
  [
    madeWith('fish'),
    'fish, anchovy, cod, haddock, mackerel, sardine, tuna, fisch, hering, kabeljau, thunfisch',
  ],
  [
    madeWith('shellfish'),
    'crab, lobster, mussel, oyster, prawn, seafood, shrimp, squid, garnele, krabbe, meeresfrüchte',
  ],

  // Names that hold one of the words above, and are something else.
  [
    madeWith(),
    `oat milk, soy milk, soya milk, rice milk, coconut milk, coconut cream, oat cream, soy cream,
    soy yoghurt, coconut yoghurt, cocoa butter, cream of tartar, rice cake, rice cracker, rice pasta,
    lentil pasta, ginger beer, ginger ale, root beer, wine vinegar, cider vinegar, wine gum,
    oyster mushroom, beef tomato, butter lettuce, mince pie, lambs lettuce, hafermilch, sojamilch, reismilch, kokosmilch,
    hafersahne, sojasahne, sojajoghurt, reiswaffel, maiswaffel, reisnudel, glasnudel, linsennudel,
    fruchtfleisch, fleischtomate, fleischersatz, milchersatz, malzbier, weinessig`,
  ],
];
