# The Salang road: a small variant of Bear Trap, to show what a ruleset can change. It has its own map, forces,
# decks and victory tracks, and two strategy cards that the standard game lacks. It is not balanced.
#
#     fogpost new war.yaml --side soviet --rules examples/salang.yaml
#
# `fogpost rules --export FILE` writes the standard ruleset, whose comments explain every key.

# Every kind must be listed, though it may have no blocks.
kinds:
  infantry: {blocks: 4, impact: {mobilized: 2, fortified: 3, fire-support: 2, disordered: 1}, cards: [motor-rifles], challengeable: true}
  armor: {blocks: 2, impact: {mobilized: 3, fire-support: 3, disordered: 1}, cards: [motor-rifles]}
  spetsnaz: {blocks: 1, impact: {mobilized: 3, ambush: 4, disordered: 2}, cards: [motor-rifles]}
  draf: {blocks: 5, impact: {mobilized: 1.5, fortified: 3, disordered: 1}, cards: [draf], challengeable: true}
  soviet-rumour: {blocks: 1, impact: {mobilized: 0, fortified: 0, disordered: 0}}
  lashkar: {blocks: 7, impact: {mobilized: 1, fortified: 2, ambush: 1.5, disordered: 0.5}, cards: [lashkar], challengeable: true}
  sunni: {blocks: 5, impact: {mobilized: 3, fortified: 4, ambush: 3.5, disordered: 1}, cards: [jamiat], challengeable: true}
  shia: {blocks: 0, impact: {mobilized: 0, disordered: 0}}
  artillery: {blocks: 1, impact: {mobilized: 2, fire-support: 3, disordered: 1}, cards: [jamiat, lashkar]}
  stronghold: {blocks: 1, impact: {mobilized: 4, fortified: 5, disordered: 2}}
  insurgent-rumour: {blocks: 2, impact: {mobilized: 0, fortified: 0, ambush: 0, disordered: 0}}

decks:
  soviet:
    motor-rifles: {count: 11}
    draf: {name: DRAF, count: 8}
    khad: {name: KhAD, count: 1, challenge: true}
  insurgent:
    lashkar: {count: 9}
    jamiat: {count: 9}
    defectors: {count: 2, challenge: true}

strategy:
  soviet:
    air-strikes: {count: 2, air: true, effects: [{strike: {disorder: true}}]}
    landmines: {count: 2, effects: [mine]}
    # New: two effects, one after the other.
    valley-offensive:
      count: 2
      effects: [{place: {blocks: 1, kinds: [spetsnaz, infantry], in: [controlled]}}, {activate: {areas: 2}}]
  insurgent:
    western-media: {count: 2, effects: [{draw: 2}], reaction: {to: [overrun, landmines, air-strikes], fatigue: 1}}
    call-to-jihad: {name: Call to Jihad, count: 2, effects: [{recruit: {blocks: 1, in: [pakistan, friendly]}}]}
    # New: a strike on Armor alone.
    tunnel-fire:
      count: 2
      needs-highway: true
      effects: [{strike: {kinds: [armor], except: [kabul]}}, {discard: 1}]

cards: {hand: 5, strategy-lost: 1, strategy-per-reshuffle: 2}
activations:
  urgent: {blocks: 2, in-a-row: 1}
  essential: {discards: 1, areas: 1}
  restricted: {discards: 1, areas: 2}
  major: {discards: 2, areas: 4}
movement:
  points: [{from-blocks: 1, points: 3}, {from-blocks: 4, points: 2}]
  extra-discard: 1
  costs: {soviet: {highway: 1, road: 2, mountain: 3}, insurgent: {highway: 2, road: 2, mountain: 3}}
  fast-costs: {soviet: {highway: 1, road: 2, mountain: 2}, insurgent: {highway: 1, road: 1, mountain: 2}}
  fast: [spetsnaz, sunni]
  no-mountains: [armor, artillery]
  air-bridge: 1
  overrun: {odds: 4, all-armor: 2, with-lashkar: 5}
resupply: {draw: 4, soviet-block: 1, levy: 1, mujahideen: 2}
victory: {capital: kabul, fatigue: 5, progress: 2, reshuffles: 5}

default-scenario: spring
scenarios:
  spring:
    strategy-cards: 2
    quiet-first-turn: true
    placed:
      kabul: {infantry: 1, draf: 2}
      mazar: {draf: 1}
      panjshir: {sunni: 2, stronghold: 1}
      peshawar: {sunni: 1}
    dealt: {infantry: 2, armor: 2}
    dealt-over: [termez]
    deployed: {lashkar: 2, insurgent-rumour: 1}

map:
  hexes:
    mazar:     {at: [1, 1], town: city, name: Mazar-i-Sharif}
    kunduz:    {at: [2, 1], town: capital}
    samangan:  {at: [1, 2], town: capital}
    salang:    {at: [2, 2]}
    panjshir:  {at: [3, 2]}
    kunar:     {at: [4, 2]}
    bamyan:    {at: [1, 3], town: capital}
    kabul:     {at: [2, 3], town: city}
    jalalabad: {at: [3, 3], town: capital}
    gardez:    {at: [3, 4], town: capital}
  abroad:
    termez: {country: ussr, headquarters: true, touches: [mazar, kunduz], cells: [[2, 0], [1, 0], [3, 0]]}
    peshawar: {country: pakistan, touches: [kunar, jalalabad, gardez], cells: [[4, 3], [4, 4]]}
  highways:
    - [termez, mazar, salang, kabul, jalalabad, peshawar]
  roads:
    - [termez, kunduz, salang, panjshir]
    - [mazar, samangan, bamyan, kabul, gardez]
    - [jalalabad, kunar]
