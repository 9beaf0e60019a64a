# The glossary and the lessons of Hammer and Sickle. src/app/lessons/guide.rs explains each field.

# A meaning must be true under any ruleset, so it gives no numbers.
glossary:
  alliance: The Bolsheviks and Anarchists are the Revolution. The Whites and New Nations are the Counter-Revolution. Only one faction wins.
  bid: The Firepower that you spend on a battle. Nobody sees a bid until all are fixed.
  Bluff: A card that looks like a Commander while it is face down. The troops that came with it go home before the fight.
  Claim: Your marker on the next territory that your Objective needs. It adds to your strength in a battle there.
  Commander: A card that leads troops. It is played face down, and adds its strength and its ability.
  Exhausted: A Commander who gave Support, and cannot be played for the rest of this Season and all of the next.
  Firepower: What you bid in battle. Each removes one enemy troop. Your Hammers make it when a Season ends.
  Food: It pays for new troops, and feeds your Hammers. Your Sickles make it when a Season ends.
  Hammer: A factory. It turns Food into Firepower when a Season ends.
  Morale: The faction with the highest Morale goes first in a Season. Higher Morale also wins a tied battle.
  Objective: The territories that your faction wants. Holding them all brings you nearer the victory marker.
  Season: A few rounds of turns. When it ends, factions score for growth, and make Food and Firepower.
  Sickle: Farmland. It makes Food when a Season ends.
  Support: Joining a battle next door, on either side, with troops and a face-down card.
  Train: An Armored Train of the Bolsheviks. In a bid it removes enemy troops or blocks enemy Firepower.
  victory marker: The faction nearest to it wins. It moves towards an alliance that takes a territory from the other.
  waiver: Giving up your Support in advance, so that the others need not wait for your answer.

courses:
  - name: Hammer and Sickle
    lessons:
      - id: conquer
        name: Take a territory
        side: bolshevik
        scenario: don-republic
        steps:
          - say: Russia, 1919. Four factions fight in two alliances, but only one wins. You lead the Bolsheviks, the red squares. Each number counts troops.
            look: [moscow, kuban]
          - say: The faction nearest the victory marker wins. Taking land from the other alliance pulls it your way. Attack the Don Republic from Tambov, with 6 troops under Kamenev.
            right: [attack don-republic tambov 6 kamenev]
            point: true
            wrong:
              attack don-republic tambov 6: Kamenev is your strongest Commander. Let him lead.
              attack don-republic tambov: Send 6. That is enough to win, and one troop stays to hold Tambov.
              else: Pick Tambov, then the Don Republic, then 6 troops, and then Kamenev.
          - say: Every neighbour may now join in with Support. A Commander who supports must rest for a long time, so decline.
            right: [decline]
            wrong:
              else: Your attack is strong enough. Keep your other cards, and decline.
            reply: [decline, decline, decline, bid 2]
          - say: Both sides now bid Firepower in secret, and each point removes one enemy troop. Bid all 3.
            right: [bid 3]
            wrong:
              else: You cannot see their bid, so a small one may lose the battle. Bid 3.
            tells: [victory marker]
        done: You took the Don Republic, and the marker moved your way. Its Sickle will give you Food, which raises troops and makes Firepower.

      - id: bluff
        name: Support and Bluff
        side: white
        scenario: don-republic
        before: [attack don-republic from tambov with 6 under kamenev, support from kharkiv with 3 under bluff, decline]
        steps:
          - say: Now you lead the Whites, and the Bolsheviks attack you. Their Support came with a face-down card. It may be a Bluff, whose troops go home before the fight.
          - say: Do not count on that. Support the defender under Denikin, your strongest Commander, with 4 troops from Kuban.
            right: [support kuban 4 denikin]
            point: true
            wrong:
              bluff: Your own Bluff might scare them into a high bid, but its troops would not fight.
              else: Choose the defender, then Denikin, then Kuban, and then 4 troops.
            reply: [decline]
          - say: It looks like 10 against 10, and you cannot see their bid. Firepower is scarce, so bid 2 and keep the rest.
            right: [bid 2]
            wrong:
              else: In a game that is your guess to make. Here, bid 2.
            reply: [bid 3]
            tells: [Bluff, The Whites win]
          - say: It was a Bluff! Their bid still kills 3 of your troops. Choose which.
            right: [lose]
        done: You held the Don Republic, and Denikin is Exhausted. In a full game you also seal a Morale card each Season. The highest goes first.
