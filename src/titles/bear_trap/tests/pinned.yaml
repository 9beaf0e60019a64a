# The numbers that the rule tests count on. They are laid over the standard ruleset, which can then be rebalanced.
kinds:
  infantry: {blocks: 8, impact: {fortified: 3, fire-support: 2, disordered: 1}}
  armor: {blocks: 4, impact: {mobilized: 3, fortified: 4, disordered: 1}}
  spetsnaz: {blocks: 2, impact: {mobilized: 3, ambush: 4, disordered: 2}}
  draf: {blocks: 10, impact: {fortified: 3, disordered: 1}}
  soviet-rumour: {blocks: 3}
  lashkar: {blocks: 12, impact: {mobilized: 1, disordered: 0.5}}
  sunni: {blocks: 7, impact: {mobilized: 3, ambush: 3, disordered: 1}}
  shia: {blocks: 4, impact: {mobilized: 3, fortified: 4, ambush: 3, disordered: 1}}
  artillery: {blocks: 3, impact: {mobilized: 2, fire-support: 3, disordered: 1}}
  stronghold: {blocks: 1, impact: {mobilized: 3, fortified: 4, disordered: 2}}
  insurgent-rumour: {blocks: 4}
decks:
  soviet: {infantry: {count: 10}, armor: {count: 7}, draf: {count: 12}}
  insurgent: {lashkar: {count: 13}, sunni: {count: 10}, shia: {count: 6}, defectors: {count: 3}}
strategy:
  soviet:
    air-strikes: {effects: [{strike: {disorder: true}}]}
    landmines: {effects: [mine]}
    spetsnaz-raid: {effects: [{place: {blocks: 1, kinds: [spetsnaz], in: [{near-city: 2}]}}]}
    troop-surge: {effects: [{place: {blocks: 2, kinds: [infantry, armor], in: [headquarters]}}]}
    heliborne-assault: {effects: [{airlift: {blocks: 3, kinds: [infantry, spetsnaz], range: 3}}]}
    national-reconciliation: {effects: [{sweep: {areas: 3, lone-capitals: true, kinds: [lashkar, insurgent-rumour]}}]}
    aerial-reconnaissance: {effects: [{sweep: {areas: 2, show: true, kinds: [insurgent-rumour]}}, {activate: {areas: 1}}]}
    afghanization: {effects: [{place: {blocks: 3, kinds: [draf], fortified: true, in: [controlled]}}]}
  insurgent:
    cia-intervention: {effects: [{draw: 3}]}
    western-media: {effects: [{draw: 2}]}
    call-to-jihad: {effects: [{recruit: {blocks: 2, in: [pakistan]}}]}
    tehran-eight: {effects: [{place: {blocks: 1, kinds: [shia], in: [iran, friendly]}}]}
    convoy-raid: {effects: [{discard: 2}]}
    draf-mutiny: {effects: [{strike: {kinds: [draf], except: [kabul]}}]}
    mountain-trails: {effects: [{activate: {areas: 2, points: 2}}]}
activations: {urgent: {in-a-row: 2}}
movement:
  points: [{from-blocks: 1, points: 4}, {from-blocks: 5, points: 3}, {from-blocks: 9, points: 2}]
  extra-discard: 2
  costs: {soviet: {highway: 1, road: 2, mountain: 4}, insurgent: {highway: 2, road: 2, mountain: 3}}
  fast-costs: {soviet: {highway: 1, road: 2, mountain: 2}, insurgent: {highway: 2, road: 2, mountain: 2}}
  fast: [spetsnaz, sunni, shia]
  air-bridge: 3
# Rebalancing may put more blocks in the short scenario than are pinned here.
scenarios: {short: ~}
