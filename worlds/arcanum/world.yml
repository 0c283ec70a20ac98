# yaml-language-server: $schema=../world.schema.json
format: 1
id: arcanum
name: Arcanum
description: Five peoples quarrel over the continents while something climbs towards them from below.
languages: [en]
start:
  place: hearthford
  gold: 50
  intro: Five peoples have fought over Arcanum for so long that nobody looks down any more. This spring the wells began to knock. You have come to Hearthford with fifty coins, because its warden pays strangers to do what her neighbours will not.
bagLimit: 20
longWalks: yes
bounty: { kills: 3, gold: 12, experience: 100 }
builds: { exchange: 5 }

kinds:
  beast: { name: beast, icon: beast-eye, colour: "#b07a3a" }
  demon: { name: demon, icon: devil-mask, colour: "#c0392b" }
  undead: { name: undead, icon: death-skull, colour: "#4f9f8f" }
  mortal: { name: mortal, icon: hooded-figure, colour: "#5b7fc0" }
  elemental: { name: elemental, icon: spark-spirit, colour: "#c9a227" }

# The descriptions use these only as comparisons or ideas, so there is nothing to look at.
words:
  not-things:
    [apple, barn, bath, began, centuries, child, comes, deal, enemy, go, hearts, house, leaf, mile, plate, pocket, sure, thing, tower, truth, underside, valley]
