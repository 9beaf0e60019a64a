# Hammer and Sickle: the standard ruleset.
# Values marked [S] or [P] are the publisher's. The map, the campaign and every other value are ours.

numbers:
  reach: 12                 # the victory track runs this far each way from its centre
  claim-strength: 1         # [S]
  objective-points: 3       # once, for holding every territory of the Objective
  growth-points: 1          # at each Season's end, for holding more territories than at the start
  recruit-food: 1
  recruit-troops: 3
  food-per-sickle: 1
  food-per-hammer: 1        # what a Hammer eats
  firepower-per-hammer: 2
  firepower-limit: 9        # at most 63; a bid's proof grows with the bidder's stock
  upgrade-firepower: 1      # what one Train level costs

# What each Armored Train in a bid does, from level 1 up.
train-levels:
  - {removes: 0, blocks: 1}
  - {removes: 1, blocks: 0} # [S]
  - {removes: 1, blocks: 1}
  - {removes: 2, blocks: 1}

# Cells are hexes as [column, row]; odd rows sit half a hex to the east. Territories whose cells touch are
# adjacent. shift is how far the victory marker moves when the territory changes alliance.
territories:
  - {id: smolensk, hammers: 0, sickles: 1, shift: 1, cells: [[1, 0]]}
  - {id: moscow, hammers: 1, sickles: 0, shift: 2, cells: [[2, 0], [3, 0]]} # shift [P]
  - {id: kyiv, hammers: 0, sickles: 2, shift: 1, cells: [[0, 1]]}
  - {id: kharkiv, hammers: 1, sickles: 0, shift: 1, cells: [[1, 1]]}
  - {id: tambov, hammers: 0, sickles: 2, shift: 1, cells: [[2, 1]]}
  - {id: saratov, hammers: 0, sickles: 1, shift: 1, cells: [[3, 1]]}
  - {id: odessa, hammers: 1, sickles: 0, shift: 1, cells: [[0, 2]]}
  - {id: huliaipole, hammers: 0, sickles: 2, shift: 1, cells: [[1, 2]]}
  - {id: don-republic, hammers: 0, sickles: 1, shift: 1, cells: [[2, 2]]} # [S], with its five borders
  - {id: astrakhan, hammers: 1, sickles: 0, shift: 1, cells: [[3, 2]]}
  - {id: crimea, hammers: 1, sickles: 0, shift: 1, cells: [[0, 3], [1, 4], [2, 4]]}
  - {id: kuban, hammers: 0, sickles: 2, shift: 1, cells: [[2, 3]]}
  - {id: georgia, hammers: 0, sickles: 1, shift: 1, cells: [[3, 3]]}

# troops is how many pieces a faction owns. Each also has one Bluff.
# Abilities: plunder, convert, reinforce, barrage, shield, salvage, entrench, pursue.
factions:
  bolshevik:
    troops: 30
    morale-cards: [2, 7, 12]
    commanders:
      - {id: kamenev, strength: 2, ability: plunder, amount: 1} # [S]
      - {id: budyonny, strength: 1, ability: pursue, amount: 2}
      - {id: trotsky, strength: 0, ability: shield, amount: 2}
  anarchist:
    troops: 20
    morale-cards: [4, 8, 11]
    commanders:
      - {id: makhno, strength: 2, ability: convert, amount: 1} # [S]
      - {id: nikiforova, strength: 0, ability: barrage, amount: 2}
  white:
    troops: 30
    morale-cards: [3, 6, 10]
    commanders:
      - {id: wrangel, strength: 0, ability: reinforce, amount: 1} # [S]
      - {id: denikin, strength: 2, ability: salvage, amount: 1}
      - {id: kutepov, strength: 1, ability: barrage, amount: 1}
  new-nations:
    troops: 24
    morale-cards: [1, 5, 9]
    commanders:
      - {id: petliura, strength: 1, ability: entrench, amount: 2}
      - {id: kvinitadze, strength: 1, ability: shield, amount: 1}
      - {id: andranik, strength: 2, ability: pursue, amount: 1}

# The first is the default. Each faction has one turn in each round of each Season.
# A faction's Claim starts on the first territory of its Objective that it does not hold.
scenarios:
  - id: southern-front
    seasons: [spring, summer, autumn, winter]
    rounds: 2
    factions:
      bolshevik:
        troops: {moscow: 3, smolensk: 2, tambov: 5, kharkiv: 5}
        objective: [don-republic, kyiv]
        morale: 4
        food: 1
        firepower: 2
        trains: 1
        train-level: 1
      anarchist:
        troops: {huliaipole: 6, odessa: 3}
        objective: [crimea, kharkiv, huliaipole]
        morale: 3
        food: 1
        firepower: 2
      white:
        troops: {don-republic: 7, kuban: 4, crimea: 5}
        objective: [tambov, huliaipole]
        morale: 2
        food: 1
        firepower: 3
      new-nations:
        troops: {kyiv: 7, astrakhan: 4, georgia: 4}
        objective: [odessa, saratov, kyiv]
        morale: 1
        food: 1
        firepower: 3

  # Opens on the publisher's example of combat. The example gives the troops that fight, not the whole position.
  - id: don-republic
    seasons: [autumn]
    rounds: 1
    factions:
      bolshevik:
        troops: {moscow: 3, smolensk: 2, tambov: 7, kharkiv: 4, saratov: 1}
        objective: [don-republic, kuban, astrakhan]
        morale: 4
        food: 2
        firepower: 3
        trains: 1
        train-level: 2
      anarchist:
        troops: {huliaipole: 4, odessa: 2}
        objective: [crimea, kharkiv, huliaipole]
        morale: 3
        food: 2
        firepower: 2
      white:
        troops: {don-republic: 6, kuban: 5, crimea: 2}
        objective: [tambov, huliaipole]
        morale: 2
        food: 2
        firepower: 5
      new-nations:
        troops: {kyiv: 3, astrakhan: 2, georgia: 2}
        objective: [odessa, saratov, kyiv]
        morale: 1
        food: 2
        firepower: 2
