
# The solitaire opponent. A ruleset without this part is for two players only.
# [published]: that there is a bot deck, with kinds in about the proportion of the blocks, and marks for
# challenges and strategy cards. The cards themselves, and the levels, are our own.
solo:
  # Cards are numbered from 1, in this order. Each names a kind, and may bear the challenge mark and the mark
  # of a strategy card. Every kind but Rumours and the Stronghold needs at least one.
  decks:
    soviet:
      - {kind: infantry, strategy: air-strikes}
      - {kind: infantry, strategy: troop-surge}
      - {kind: infantry, challenge: true}
      - {kind: infantry}
      - {kind: infantry}
      - {kind: infantry, strategy: aerial-reconnaissance}
      - {kind: armor, strategy: landmines}
      - {kind: armor, challenge: true}
      - {kind: armor}
      - {kind: spetsnaz, strategy: spetsnaz-raid}
      - {kind: draf, strategy: afghanization}
      - {kind: draf, strategy: national-reconciliation}
      - {kind: draf, challenge: true}
      - {kind: draf, strategy: air-strikes}
      - {kind: draf}
      - {kind: draf}
      - {kind: draf}
      - {kind: draf}
    insurgent:
      - {kind: lashkar, strategy: western-media}
      - {kind: lashkar, strategy: cia-intervention}
      - {kind: lashkar, strategy: draf-mutiny}
      - {kind: lashkar, strategy: convoy-raid}
      - {kind: lashkar, challenge: true}
      - {kind: lashkar, challenge: true}
      - {kind: lashkar}
      - {kind: lashkar}
      - {kind: sunni, strategy: call-to-jihad}
      - {kind: sunni, strategy: mountain-trails}
      - {kind: sunni, strategy: cia-intervention}
      - {kind: sunni, challenge: true}
      - {kind: sunni}
      - {kind: shia, strategy: tehran-eight}
      - {kind: shia, challenge: true}
      - {kind: shia, strategy: western-media}
      - {kind: artillery, strategy: stinger-missiles}
      - {kind: artillery}
  # For each side that it may play. The published opponent has no advantage, and the first two numbers give it one.
  # As each turn begins, its hand size is raised to `least-hand` out of its discards. At each resupply it turns
  # `reinforcements` bot cards, and gains a free block for each whose kind is in its pool.
  # `folly`, from 0 to 9, makes it prize a few areas for no reason, which change from turn to turn.
  levels:
    easy:
      soviet: {least-hand: 0, reinforcements: 0, folly: 5}
      insurgent: {least-hand: 0, reinforcements: 0, folly: 5}
    normal:
      soviet: {least-hand: 0, reinforcements: 0, folly: 2}
      insurgent: {least-hand: 0, reinforcements: 0, folly: 2}
    hard:
      soviet: {least-hand: 0, reinforcements: 0}
      insurgent: {least-hand: 0, reinforcements: 0}
