# Bear Trap: the standard ruleset of fogpost.
#
# This is an unofficial reconstruction. The printed board, blocks and cards are not public, so only what is
# marked [published] comes from the designer's articles; every other number, and the map, is our own.
# If you own the game, enter its real components here and start with `fogpost new FILE --rules THIS-FILE`.
# Letter case and quoting do not matter, except in a `name`, which is only shown.

# How many blocks there are, their impact in each posture they can take (in steps of 0.5), the cards that
# commit them (with none listed, no card is needed), and whether a loyalty challenge can be made on them.
# [published]: Mobilized Infantry and DRAF 2, Armor in Fire Support 3, Lashkar Fortified 2 and in Ambush 1.5,
# Fortified Sunni 4; Armor cannot be challenged.
kinds:
  infantry:
    blocks: 8
    impact: {mobilized: 2, fortified: 3, fire-support: 2, disordered: 1}
    cards: [infantry]
    challengeable: true
  armor:
    blocks: 4
    impact: {mobilized: 3, fortified: 4, fire-support: 3, disordered: 1}
    cards: [armor]
  spetsnaz:
    blocks: 2
    impact: {mobilized: 3, ambush: 4, disordered: 2}
    cards: [infantry]
    challengeable: true
  draf:
    blocks: 10
    impact: {mobilized: 2, fortified: 2.5, disordered: 1}
    cards: [draf]
    challengeable: true
  soviet-rumour:
    blocks: 3
    impact: {mobilized: 0, fortified: 0, ambush: 0, fire-support: 0, disordered: 0}
  lashkar:
    blocks: 14
    impact: {mobilized: 1, fortified: 2, ambush: 1.5, disordered: 0.5}
    cards: [lashkar]
    challengeable: true
  sunni:
    blocks: 7
    impact: {mobilized: 3, fortified: 4, ambush: 3, disordered: 1}
    cards: [sunni]
    challengeable: true
  shia:
    blocks: 4
    impact: {mobilized: 3, fortified: 4, ambush: 3, disordered: 1}
    cards: [shia]
    challengeable: true
  artillery:
    blocks: 3
    impact: {mobilized: 2, fire-support: 2, disordered: 1}
    cards: [sunni, shia]
    challengeable: true
  stronghold:
    blocks: 1
    impact: {mobilized: 3, fortified: 4, disordered: 2}
  insurgent-rumour:
    blocks: 4
    impact: {mobilized: 0, fortified: 0, ambush: 0, fire-support: 0, disordered: 0}

# The decks before any strategy card is added. [published]: there is one KhAD.
decks:
  soviet:
    infantry: {count: 10}
    armor: {count: 7}
    draf: {name: DRAF, count: 12}
    khad: {name: KhAD, count: 1, challenge: true}
  insurgent:
    lashkar: {count: 17}
    sunni: {count: 14}
    shia: {count: 8}
    defectors: {count: 3, challenge: true}

# [published]: eight pairs a side; the names Soviet Air Strikes, Landmines, CIA Intervention and Western Media;
# what the last two react to, and that each raises Fatigue.
#
# A card's effects happen in order:
#   strike:   in one Afghan area (not one in `except`) the enemy eliminates a block of their choice, which
#             must be of `kinds` if any are given; with `disorder`, the rest become Disordered
#   mine:     mine an Afghan area with no enemy block
#   place:    place up to `blocks` of `kinds` from the pool, Mobilized unless `fortified`
#   recruit:  place `blocks` random Mujahideen, Mobilized, in one area
#             Both place `in` any of: headquarters, controlled (Afghan areas), friendly (with your blocks),
#             pakistan, iran, {near-city: N} (within N areas of a city you control; this one may attack)
#   airlift:  move up to `blocks` of `kinds` from one area, up to `range` areas, over any border or block
#   sweep:    in up to `areas` areas (with `lone-capitals`, capitals that hold one enemy block) the enemy
#             removes every block of `kinds`; with `show`, they show the rest
#   activate: activate `areas` areas at no cost, each group with `points` more
#   draw:     draw cards
#   discard:  the enemy discards cards of their choice
#   ground:   no air bridge and no `air` card until the next reshuffle
# `needs-highway` asks for one of your blocks on the highway in Afghanistan. An Insurgent card's `reaction`
# answers a Soviet card or an overrun, raises Fatigue and, with `cancels`, stops a card that only strikes.
strategy:
  soviet:
    air-strikes:
      name: Soviet Air Strikes
      count: 2
      air: true
      effects: [{strike: {disorder: true}}]
    landmines:
      count: 2
      effects: [mine]
    spetsnaz-raid:
      count: 2
      effects: [{place: {blocks: 1, kinds: [spetsnaz], in: [{near-city: 2}]}}]
    troop-surge:
      count: 2
      effects: [{place: {blocks: 2, kinds: [infantry, armor], in: [headquarters]}}]
    heliborne-assault:
      count: 2
      air: true
      effects: [{airlift: {blocks: 3, kinds: [infantry, spetsnaz], range: 3}}]
    national-reconciliation:
      count: 2
      effects: [{sweep: {areas: 3, lone-capitals: true, kinds: [lashkar, insurgent-rumour]}}]
    aerial-reconnaissance:
      count: 2
      effects: [{sweep: {areas: 2, show: true, kinds: [insurgent-rumour]}}, {activate: {areas: 1}}]
    afghanization:
      count: 2
      effects: [{place: {blocks: 3, kinds: [draf], fortified: true, in: [controlled]}}]
  insurgent:
    cia-intervention:
      name: CIA Intervention
      count: 2
      effects: [{draw: 3}]
      reaction: {to: [air-strikes], fatigue: 1, cancels: true}
    western-media:
      count: 2
      effects: [{draw: 2}]
      reaction: {to: [overrun, landmines], fatigue: 1}
    call-to-jihad:
      name: Call to Jihad
      count: 2
      effects: [{recruit: {blocks: 2, in: [pakistan]}}]
    tehran-eight:
      count: 2
      effects: [{place: {blocks: 1, kinds: [shia], in: [iran, friendly]}}]
    stinger-missiles:
      count: 2
      effects: [ground]
    convoy-raid:
      count: 2
      needs-highway: true
      effects: [{discard: 2}]
    draf-mutiny:
      name: DRAF Mutiny
      count: 2
      effects: [{strike: {kinds: [draf], except: [kabul]}}]
    mountain-trails:
      count: 2
      effects: [{activate: {areas: 2, points: 2}}]

# [published]: the opening hand, the strategy cards lost at random, and those added at each reshuffle.
cards: {hand: 6, strategy-lost: 2, strategy-per-reshuffle: 2}

# [published], but for how many Urgent turns may follow one another.
activations:
  urgent: {blocks: 1, in-a-row: 2}
  essential: {discards: 1, areas: 1}
  restricted: {discards: 1, areas: 3}
  major: {discards: 2, areas: 6}

movement:
  # A group's points, by its size, and what one extra discard adds.
  points:
    - {from-blocks: 1, points: 4}
    - {from-blocks: 5, points: 3}
    - {from-blocks: 9, points: 2}
  extra-discard: 2
  costs:
    soviet: {highway: 1, road: 2, mountain: 4}
    insurgent: {highway: 2, road: 2, mountain: 3}
  # For a group wholly of `fast` kinds. A Rumour moves as any kind.
  fast-costs:
    soviet: {highway: 1, road: 2, mountain: 2}
    insurgent: {highway: 2, road: 2, mountain: 2}
  fast: [spetsnaz, sunni, shia]
  no-mountains: [armor]
  # Blocks a turn between the headquarters and the capital.
  air-bridge: 3
  # [published]: how many times the enemy's blocks an overrun takes.
  overrun: {odds: 4, all-armor: 3, with-lashkar: 5}

# [published]: the cards drawn, then the discards for each Soviet block, for a levy of Lashkar and Rumours,
# and for one Mujahideen.
resupply: {draw: 5, soviet-block: 1, levy: 1, mujahideen: 3}

# [published]
victory: {capital: kabul, fatigue: 9, progress: 3, reshuffles: 7}

# `placed` blocks start in the open. The Soviet `dealt` blocks are spread evenly and at random `dealt-over`
# some areas. The Insurgents put their `deployed` blocks in provincial capitals of their choice, unseen.
# A quiet first turn has no battle, overrun or strategy card. `discarded` cards start in the discards, which
# brings the first reshuffles nearer.
default-scenario: standard
scenarios:
  # December 1979. [published], but for the even deal and the quiet first turn.
  standard:
    strategy-cards: 1
    quiet-first-turn: true
    placed:
      herat: {draf: 1}
      kabul: {draf: 1}
      kandahar: {draf: 1}
    dealt: {infantry: 8, armor: 4}
    dealt-over: [turkestan, kushka, termez, dushanbe]
    deployed: {stronghold: 1, lashkar: 1}
  # 1985, with both sides in the field, the tracks under way and the decks part used. The Soviets need two steps
  # of progress: with one, they could win by running their deck out on a highway cleared for a single turn.
  short:
    fatigue: 5
    progress: 1
    reshuffles: 1
    strategy-cards: 3
    quiet-first-turn: true
    discarded: {infantry: 2, armor: 2, draf: 3, lashkar: 12, sunni: 11, shia: 6}
    placed:
      kabul: {infantry: 3, armor: 2, draf: 2}
      kandahar: {infantry: 1, armor: 1, draf: 1}
      herat: {infantry: 1, draf: 1}
      salang: {infantry: 1, draf: 1}
      shindand: {armor: 1, draf: 1}
      mazar: {draf: 1}
      farah: {draf: 1}
      delaram: {draf: 1}
      turkestan: {infantry: 1}
      panjshir: {sunni: 1, lashkar: 1}
      gardez: {sunni: 1, lashkar: 1}
      tarinkot: {lashkar: 1}
      bamyan: {shia: 1, lashkar: 1}
      maymana: {lashkar: 1}
    deployed: {stronghold: 1, lashkar: 1}

# Fitted to real geography (town positions: GeoNames, CC BY 4.0; outline: Natural Earth, public domain).
# Hexes are pointy-topped and about 125 km apart; `at` is [column, row], and odd rows sit half a hex east.
# Two areas that touch share a mountain border, unless a highway or a road joins them.
map:
  hexes:
    andkhoy:    {at: [3, 1]}
    sheberghan: {at: [4, 1]}
    mazar:      {at: [5, 1], town: capital}
    kunduz:     {at: [6, 1], town: capital}
    fayzabad:   {at: [7, 1], town: capital}
    murghab:    {at: [2, 2]}
    maymana:    {at: [3, 2], town: capital}
    sarepul:    {at: [4, 2]}
    samangan:   {at: [5, 2]}
    salang:     {at: [6, 2]}
    panjshir:   {at: [7, 2]}
    kunar:      {at: [8, 2]}
    herat:      {at: [1, 3], town: city}
    badghis:    {at: [2, 3]}
    ghor:       {at: [3, 3]}
    lal:        {at: [4, 3]}
    bamyan:     {at: [5, 3], town: capital}
    kabul:      {at: [6, 3], town: city}
    jalalabad:  {at: [7, 3], town: capital}
    shindand:   {at: [1, 4]}
    farsi:      {at: [2, 4]}
    taywara:    {at: [3, 4]}
    daykundi:   {at: [4, 4]}
    nawur:      {at: [5, 4]}
    ghazni:     {at: [6, 4], town: capital}
    gardez:     {at: [7, 4], town: capital}
    farah:      {at: [1, 5], town: capital}
    delaram:    {at: [2, 5]}
    kajaki:     {at: [3, 5]}
    tarinkot:   {at: [4, 5], town: capital}
    muqur:      {at: [5, 5]}
    paktika:    {at: [6, 5]}
    chakhansur: {at: [1, 6]}
    khash:      {at: [2, 6]}
    helmand:    {at: [3, 6]}
    kandahar:   {at: [4, 6], town: city}
    qalat:      {at: [5, 6]}
    wazakhwa:   {at: [6, 6]}
    zaranj:     {at: [1, 7]}
    garmsir:    {at: [2, 7]}
    registan:   {at: [3, 7]}
    boldak:     {at: [4, 7]}
  # Areas outside Afghanistan: what each touches, and the cells in which it is drawn.
  abroad:
    turkestan:
      country: ussr
      headquarters: true
      touches: [kushka, termez, dushanbe]
      cells: [[4, -1], [3, -1], [5, -1], [6, -1], [3, 0], [2, 0]]
    kushka:
      country: ussr
      touches: [herat, murghab, andkhoy]
      cells: [[1, 2], [1, 1], [2, 1]]
    termez:
      country: ussr
      touches: [sheberghan, mazar]
      cells: [[5, 0], [4, 0]]
    dushanbe:
      country: ussr
      touches: [kunduz, fayzabad]
      cells: [[7, 0], [6, 0], [8, 0]]
    peshawar:
      country: pakistan
      touches: [kunar, jalalabad, gardez, waziristan]
      cells: [[8, 3], [8, 4]]
    waziristan:
      country: pakistan
      touches: [gardez, paktika, wazakhwa, quetta]
      cells: [[7, 5], [7, 6], [6, 7]]
    quetta:
      country: pakistan
      touches: [qalat, boldak, registan, garmsir]
      cells: [[4, 8], [5, 7], [5, 8], [3, 8]]
    mashhad:
      country: iran
      touches: [herat, shindand, zabol]
      cells: [[0, 3], [0, 4]]
    zabol:
      country: iran
      touches: [farah, chakhansur, zaranj]
      cells: [[0, 5], [0, 6], [0, 7]]
  # In each chain, every neighbouring pair shares a border of that sort.
  highways:
    - [turkestan, termez, mazar, salang, kabul, ghazni, muqur, qalat, kandahar]
    - [turkestan, kushka, herat, shindand, farah, delaram, helmand, kandahar]
    - [turkestan, dushanbe, kunduz, salang]
    - [sheberghan, mazar]
    - [kabul, jalalabad, peshawar]
    - [kandahar, boldak, quetta]
  roads:
    - [mashhad, herat, badghis, murghab, maymana, andkhoy, sheberghan, sarepul]
    - [badghis, ghor, lal, bamyan, kabul, gardez, ghazni]
    - [samangan, mazar, kunduz, fayzabad]
    - [salang, panjshir]
    - [jalalabad, kunar]
    - [gardez, paktika, muqur]
    - [kandahar, tarinkot]
    - [kajaki, helmand, garmsir, registan, boldak]
    - [farah, chakhansur, zaranj, khash, delaram]
    - [peshawar, waziristan, quetta]
    - [mashhad, zabol, zaranj]
