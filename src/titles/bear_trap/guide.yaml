# The glossary and the lessons of Bear Trap. src/app/lessons/guide.rs explains each field, and sketch.rs the positions.

# A meaning must be true under any ruleset, so it gives no numbers.
glossary:
  activation: Your choice of how many blocks may act this turn. A wider activation costs more cards.
  air card: A strategy card that needs aircraft. Stinger Missiles stop it until the next reshuffle.
  Ambush: A posture. The block needs no card in its own area, and can help to defend an area next door.
  Armor: Soviet tanks. They are strong and always loyal, but cannot cross mountains. Losing one adds Fatigue.
  Artillery: Guns that the Insurgents capture by winning a battle. They can give Fire Support.
  challenge, challenged: An answer to a block that was just committed. Its owner must show another matching card, or lose the block.
  commit, committed: To send a block into the fight by playing a matching card. Only committed blocks count in a battle.
  dealt: Cards that you draw arrive when the other side next moves, because its device deals them.
  Defectors: The Insurgents' card for challenging the loyalty of a Soviet block.
  Disordered: A block that has retreated or been struck. It is weak, and cannot act until its side resupplies.
  DRAF: The Afghan government's army, on the Soviet side. It is weak, but losing it adds no Fatigue.
  Essential: An activation for a small front. The blocks may attack.
  Fatigue: How tired of the war the Soviets are. It rises when they lose Infantry, Armor or Spetsnaz. At its limit the Insurgents win.
  Fire Support: A posture. The block can join your attack on an area next door, with no card.
  Fortify, Fortified: A posture. The block is dug in, and has more impact until it moves.
  highway: An orange road. The Soviets move fast along it, and need it clear of Insurgents to supply their cities.
  impact: A block's strength in battle. It depends on the block's kind and posture.
  Infantry: Soviet foot soldiers. Losing one adds Fatigue.
  KhAD: The Afghan secret police. It is the Soviets' card for challenging the loyalty of an Insurgent block.
  Lashkar: Tribal fighters of the Insurgents. They are weak, but many, and cheap to raise.
  Major: The widest activation. The blocks may attack.
  Mobilize, Mobilized: The ordinary posture, which every block takes when it moves.
  Mujahideen: The Insurgents' best fighters, the Sunni and the Shia. They cross mountains quickly.
  overrun, overran: To destroy a much smaller enemy group by moving through it, with no battle.
  pool: Your blocks that are off the map. New blocks come from it, and lost ones return to it.
  posture: How a block stands. It is Mobilized, Fortified, in Ambush or in Fire Support. The enemy does not see which you chose.
  Progress: The Soviets' score. It rises at a reshuffle if they hold every city, each with a clear highway to the USSR. At its limit they win.
  provincial capital: A town, marked with a ringed dot. The Insurgents raise new blocks in those that have no Soviets.
  rally: To make your Disordered blocks fit again. A resupply does it.
  react, reaction: To play a strategy card in answer to something that the Soviets did. It costs no turn.
  reshuffle: When a side must draw from an empty deck, the map is scored, and that side shuffles its discards into a new deck.
  Restricted: A cheap, wide activation. The blocks may not attack.
  resupply: A turn without moves. You discard half your hand, draw new cards, rally your blocks, and may buy new ones.
  rotate: To send a Soviet block home to the USSR. Each city gives up one at a Soviet reshuffle.
  Rumour: A decoy. The enemy takes it for a real block, but it vanishes when a battle begins.
  Shia: Mujahideen, strong and quick in the mountains.
  Spetsnaz: Soviet special forces. They are quick in the mountains. Losing one adds Fatigue.
  strategy card: A special event. Playing one takes your whole turn. You add a few to your deck at set-up and at each of your reshuffles.
  Stronghold: The Insurgents' fortress. It needs no card to fight, but never moves.
  Sunni: Mujahideen, strong and quick in the mountains.
  Urgent: The smallest activation, and the only free one. You cannot choose it many turns in a row.
  Wait: To hand the game over before you decide, so that you first get your new cards or see the enemy's answer. It is never required.

courses:
  - name: Bear Trap
    lessons:
      - id: goal
        name: How to win
        side: insurgent
        position: |
          herat: infantry, draf; kandahar: armor, draf; mazar: infantry; bamyan: sunni; tarinkot: lashkar
          hand: 2 lashkar, sunni, infantry, draf; fatigue: 5; progress: 1
        steps:
          - say: Afghanistan, 1985. You lead the Insurgents, the green discs. The red squares are Soviet blocks. Neither side sees what the other's blocks are, unless it can work that out.
            look: [mazar, bamyan, tarinkot, kandahar]
          - say: The Soviets win by holding the three starred cities and their highways. You win by tiring them out, or by taking Kabul. The score is above the map.
            look: [kandahar, herat, kabul]
          - say: They have left Kabul empty! A turn begins by choosing how much to move. Choose Urgent, which moves one block for free.
            look: [bamyan, kabul]
            right: [urgent]
            point: true
            wrong:
              resupply: A resupply moves nothing, and Kabul will not stay empty.
              else: That costs cards. One block is enough here, and Urgent is free.
          - say: Pick your block in Bamyan, and then pick Kabul. A block's impact is its strength in battle.
            look: [bamyan, kabul]
            right: [move bamyan kabul]
            point: true
            wrong:
              else: Only Kabul wins at once. Move the block from Bamyan there.
            tells: [The Insurgents win]
        done: You won! So the Soviets must always guard Kabul. Next you play their side.

      - id: move
        name: Cards pay for moves
        side: soviet
        position: |
          kabul: infantry, draf; ghazni: infantry, armor; kushka: draf; tarinkot: sunni; maymana: lashkar
          hand: infantry, armor, 2 draf, lashkar; fatigue: 5; progress: 1
        steps:
          - say: Kandahar and Herat are both empty. To move from two areas you must discard a card. Choose the cheapest way.
            look: [kushka, ghazni, kandahar]
            right: [restricted]
            wrong:
              urgent: Urgent moves only one block, and you have two cities to fill.
              essential: Essential moves from only one area, and you need two.
              major: That works, but costs two cards. You need no attack, so Restricted does it for one.
              else: That moves nothing. Choose Restricted, and discard any card.
          - say: Move both blocks from Ghazni to Kandahar. Lit areas are in reach. The orange highway is fast, and mountains are slow.
            look: [ghazni, kandahar]
            right: [move infantry armor ghazni kandahar]
            point: true
            wrong:
              move ghazni kandahar: Take both blocks. Pick the second one before you pick Kandahar.
              else: Pick both blocks in Ghazni, and then Kandahar.
          - say: Now move the block in Kushka to Herat. It is DRAF, the Afghan army that fights for you.
            look: [kushka, herat]
            right: [move kushka herat]
            wrong:
              move kabul: Never weaken Kabul without need. Use the block in Kushka.
              else: Herat is still empty. Pick the block in Kushka, and then Herat.
          - say: You need not use every move. End your turn.
            right: [end]
            point: true
            wrong:
              else: Kabul needs its guards as they are. End your turn.
        done: You hold all three cities. Choices such as Restricted are called activations. In a real game, Undo takes back any move until you end your turn.

      - id: attack
        name: Win a battle
        side: soviet
        position: |
          mazar: infantry, armor; kabul: draf; salang: fortified sunni; tarinkot: lashkar
          hand: infantry, armor, draf, sunni; discards: khad, 3 defectors; fatigue: 5; progress: 1
        steps:
          - say: Insurgents block Salang. In battle, a block fights only if you play its matching card. Choose Essential, and discard the card that your attackers do not need.
            look: [mazar, salang]
            right: [essential draf]
            wrong:
              essential: Your Infantry and Armor in Mazar need their cards to fight. Discard the DRAF card.
              restricted: Restricted cannot attack.
              else: Essential is enough. It lets the blocks of one area attack, for one card.
          - say: Move both blocks from Mazar into Salang.
            look: [mazar, salang]
            right: [move infantry armor mazar salang]
            wrong:
              move mazar salang: One block may not be enough. Pick both, and then Salang.
              else: Pick both blocks in Mazar, and then Salang.
          - say: Commit a block to the fight. Its card is played, and its impact is added to your total. Wait is rarely needed.
            right: [commit]
            point: true
            wrong:
              pass: An attacker who commits nothing loses the battle, and a block too.
              else: There is no need to wait here. Commit a block.
            reply: [commit sunni]
            tells: [Insurgents 4]
          - say: They answer with a block of impact 4. Whoever is behind must commit another block, or pass and lose.
            right: [commit]
            wrong:
              else: You still have a block and its card. Commit it, and you lead.
            tells: ["The Soviets win the battle of Salang: Soviets 5, Insurgents 4", lose 1 Sunni]
        done: You won 5 to 4. The loser gives up blocks to cover the difference, and the winner loses nothing. Both sides then redraw the cards that they played.

      - id: defeat
        name: Lose a battle
        side: insurgent
        first: soviet
        position: |
          mazar: armor; kabul: draf; salang: sunni, 2 lashkar; tarinkot: lashkar
          hand: armor, draf, lashkar, 2 shia; discards: khad, 3 defectors; fatigue: 5; progress: 1
        before: [urgent, move armor from mazar to salang, commit armor]
        steps:
          - say: One Armor attacks your three blocks, with impact 3. Look at your cards, and commit what you can.
            right: [commit lashkar]
            wrong:
              else: You hold a Lashkar card. Commit a Lashkar, and you lose by less.
          - say: Your strong Sunni block is no help, because you hold no Sunni card. You must pass.
            right: [pass]
            wrong:
              else: None of your cards matches a block that is left. Pass.
            tells: ["Soviets 3, Insurgents 1"]
          - say: You lost 1 to 3, so give up blocks with 2 impact in all. Save your best block.
            right: [lose 2 lashkar]
            wrong:
              else: The Sunni is worth more than both Lashkar. Give up the two Lashkar.
          - say: The rest must retreat. Go to Panjshir.
            right: [retreat panjshir]
            wrong:
              else: That is allowed, but Panjshir keeps a road back to Salang. Go there.
            tells: [Disordered]
        done: You had more blocks, but the wrong cards. So a big stack may be a bluff. Your Sunni is now Disordered, which makes it weak and stuck.

      - id: resupply
        name: New cards and blocks
        side: insurgent
        position: |
          salang: armor; kabul: draf; mazar: draf; panjshir: disordered sunni; tarinkot: lashkar
          hand: 2 shia, draf; fatigue: 5; progress: 1
        steps:
          - say: Cards that you spend on moves are gone. A resupply costs half your hand, draws five new cards, and makes Disordered blocks fit again. Resupply now.
            look: [panjshir, kabul]
            right: [resupply]
            wrong:
              else: Your Sunni cannot move, and you have no cards to fight with. Resupply.
            tells: [They rally 1]
          - say: The new cards come after your turn. First you may buy blocks. Put a Lashkar, your tribal fighters, in Ghazni, on the highway.
            right: [buy lashkar ghazni]
            wrong:
              rumour: A Rumour is only a decoy. Begin with a real Lashkar.
              else: A block in Ghazni cuts the highway. Choose Lashkar, and then Ghazni.
          - say: Add a Rumour in Gardez. It is a decoy that looks like a real block to the Soviets.
            right: [buy rumour gardez]
            wrong:
              else: Choose Rumour, and then Gardez.
          - say: End your turn. One card pays for both blocks, and you choose it as your next turn begins.
            right: [end]
            wrong:
              else: In a game you could buy more, but two are enough here. End your turn.
            tells: [They owe 1 discard, are dealt 5 cards]
        done: Your five cards have come. The Soviets resupply in the same way, but buy in their cities, for one card a block. Nobody may resupply twice in a row.

      - id: posture
        name: Dig in
        side: soviet
        position: |
          salang: infantry; kabul: draf; panjshir: sunni; tarinkot: lashkar
          hand: infantry, armor, sunni, lashkar; discards: khad, 3 defectors; fatigue: 5; progress: 1
        steps:
          - say: A block in Panjshir threatens your Infantry in Salang. Instead of moving, a block can change its posture. Choose Urgent.
            look: [panjshir, salang]
            right: [urgent]
            wrong:
              else: Keep your cards for the battle. Urgent is free, and one block is enough.
          - say: Pick your Infantry, and choose the posture with the most impact.
            right: [fortify infantry]
            wrong:
              fire-support: Fire Support helps your own attack next door. Here you are the defender.
              else: Pick the Infantry in Salang, and choose Fortify.
            reply: [urgent, move sunni from panjshir to salang, commit sunni]
          - say: They could not see which posture you chose, and attack with impact 3. Fight back.
            right: [commit infantry]
            wrong:
              else: You hold an Infantry card. Commit the block.
            tells: ["Soviets 3, Insurgents 3", A tie counts for the Soviets]
        done: It ended 3 to 3, and the Soviets win ties. There are two more postures. Fire Support joins your attack from next door, and a block in Ambush needs no card.

      - id: overrun
        name: Overrun
        side: insurgent
        position: |
          kabul: infantry, draf; kandahar: armor, draf; qalat: infantry; tarinkot: 2 sunni, 2 shia
          hand: 2 lashkar, draf; fatigue: 5; progress: 1
        steps:
          - say: A lone Soviet block stands in Qalat, and you have four next door. Choose the activation that lets them all attack.
            look: [tarinkot, qalat]
            right: [essential]
            wrong:
              else: Essential lets all the blocks of one area attack, for one card.
          - say: Four to one is an overrun, which destroys the enemy with no battle. Pick all four, then Qalat, and then Overrun.
            look: [tarinkot, qalat]
            right: [overrun qalat]
            wrong:
              move 2 sunni shia qalat: That would start a battle, and you hold no matching card. Take all four, and choose Overrun.
              else: Pick all four blocks, then Qalat, and then Overrun.
          - say: They could now move on. End your turn instead, and watch Fatigue.
            right: [end]
            wrong:
              else: They cut the highway where they stand. End your turn.
            tells: [Fatigue rises to 6]
        done: Each Infantry or Armor that the Soviets lose adds 1 Fatigue. So never leave one alone near a big stack.

      - id: fatigue
        name: Loyalty and Fatigue
        side: insurgent
        first: soviet
        position: |
          kabul: infantry, draf; gardez: lashkar; tarinkot: lashkar
          hand: infantry, draf, lashkar, defectors; discards: khad; fatigue: 8; progress: 1
        before: [urgent, move infantry from kabul to gardez, commit infantry]
        steps:
          - say: You win when Fatigue reaches 9. It stands at 8, and their Infantry is attacking you.
          - say: Your Lashkar is too weak. But your Defectors card can challenge their block. Unless they show a second Infantry card, it deserts, and may join you.
            right: [challenge]
            wrong:
              commit: That makes it only 1 to 2, and your chance to challenge is gone.
              else: Choose Challenge, and play your Defectors card.
            tells: [Fatigue rises to 9, The Insurgents win]
        done: They had no second card. Fatigue reached 9, and you won! The Soviets can challenge too, with their KhAD card.

      - id: progress
        name: Highways and Progress
        side: soviet
        position: |
          kabul: infantry; herat: infantry; kandahar: infantry; salang: lashkar; delaram: lashkar, sunni; bamyan: shia
          hand: air-strikes, draf, armor, lashkar; soviet-deck: 2; fatigue: 5; progress: 2; reshuffles: 2
        steps:
          - say: When either deck runs out, there is a reshuffle. If you then hold all three cities, each with a clear highway to the USSR, you gain Progress. At 3 you win.
            look: [kandahar, herat, kabul]
          - say: But each city or part of the USSR that the Insurgents hold then adds Fatigue. The line above the map says what the next reshuffle would score.
            look: [kushka, termez, herat]
          - say: Insurgents in Salang and Delaram cut off Kabul and Kandahar. Play your strategy card, a special event that takes the whole turn.
            look: [delaram, salang]
            right: [play]
            wrong:
              resupply: That would cause a reshuffle while two cities are cut off, so you would gain nothing.
              else: Your blocks must stay in the cities. Play the strategy card.
          - say: An air strike destroys one block. Where would that open the highway?
            right: [target salang]
            wrong:
              delaram: Delaram has two blocks, and the second would still cut the highway.
              else: Strike the lone block on the orange highway, in Salang.
            reply: [urgent, end]
            tells: [lose 1 Lashkar]
          - say: The highway is clear, and your deck is nearly empty. Draw cards to force the reshuffle.
            right: [resupply]
            wrong:
              else: That draws no cards. A resupply does.
            tells: [progress is 3 of 3, The Soviets win]
        done: You won! If nobody has by the seventh reshuffle, both lose. Now try a game. Tap any underlined word, or the question mark, when something is new.

  - name: Playing with a friend
    lessons:
      - id: friend
        name: Turns, late cards and your backup
        side: soviet
        position: |
          kabul: infantry, draf; herat: draf; kandahar: armor; bamyan: sunni; tarinkot: lashkar
          hand: 2 draf, lashkar, sunni; fatigue: 5; progress: 1
        steps:
          - say: There is no server that holds your game. You and your friend hand it back and forth, and each device checks the other's moves. Begin with a resupply.
            look: [bamyan, kabul]
            right: [resupply]
            hold: true
            wrong:
              else: This lesson is about drawing cards. Choose Resupply.
          - say: Your five new cards have not come. Your friend's device deals them, so that you cannot pick or foresee a draw. End your turn, which hands the game over.
            right: [end]
            point: true
            wrong:
              else: Buy nothing this time. End your turn.
            reply: [urgent, end]
            tells: [The Soviets are dealt 5 cards]
          - say: Your friend has moved, and your cards came with their turn. They never saw them. In a battle, the game may change hands several times.
          - say: A secret key on this device is your seat in every game. If you lose it, nobody can play your side again.
        done: So press Save a backup on the front page once your first game has begun. Keep that file, and never send it to another player.
